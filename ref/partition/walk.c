#include "walk.h"

const char *const kind_names[KIND_COUNT] = {
    [KEEP] = "live",
    [DROP_SUPERSEDED] = "superseded",
    [DROP_TOMBSTONE] = "tombstones",
    [DROP_ABORTED] = "aborted",
    [DROP_KEYLESS] = "keyless",
    [DROP_MARKER] = "markers",
};

void put_place(struct json *json, const retcon_log *log, const struct visited *record)
{
    json_begin(json, NULL, "{");
    json_number(json, "offset", record->info.offset);
    json_number(json, "segment", log->segments[record->info.segment].base);
    json_number(json, "position", record->position);
    json_number(json, "timestamp", record->info.timestamp);
    json_word(json, "kind", kind_names[record->info.kind]);
    json_number_or_null(json, "key", record->key);
    json_number_or_null(json, "successor", record->info.successor);
    json_flag(json, "has_value", record->has_value);
    json_flag(json, "open", record->open);
}

struct walk {
    const retcon_log *log;
    visitor visit;
    void *context;
    struct visited at;
    struct buffer successors; /* for each key, one more than the least offset so far; else 0 */
    struct buffer batches;    /* of uint32_t: where each batch of the segment at hand is held */
    struct buffer records;    /* of struct record: those of the batch at hand */
};

static void visit_record(struct walk *walk, const struct batch *batch, const struct record *record)
{
    struct record_info *info = &walk->at.info;
    walk->at.number--;
    walk->at.key = batch_is_marker(batch) ? NONE : outline_key(record);
    walk->at.has_value = record->value.size != RETCON_NULL;
    info->offset = record->offset;
    info->timestamp = record->timestamp;
    info->successor = NONE;
    info->kind = kind_of(walk->log, batch, record);
    if (walk->at.key != NONE && info->kind != DROP_ABORTED) {
        int64_t *successor = (int64_t *)walk->successors.data + walk->at.key;
        info->successor = *successor - 1;
        info->kind = *successor ? DROP_SUPERSEDED : info->kind;
        *successor = record->offset + 1;
    }
    walk->visit(walk->context, &walk->at);
}

static bool walk_batch(struct walk *walk, const struct batch *batch)
{
    walk->records.size = 0;
    if (!buffer_reserve(&walk->log->heap, &walk->records,
                        (size_t)batch->count * sizeof(struct record))) {
        return false;
    }
    struct record *records = (struct record *)walk->records.data;
    size_t count = 0;
    int64_t payloads = 0;
    for (struct record record = {0}; record_next(batch, &record);) {
        records[count++] = record;
        payloads += outline_payload(&record);
    }
    walk->at.position -= batch_stored_size(batch);
    walk->at.info.horizon = batch_horizon(batch);
    walk->at.open = batch_in_txn(batch) && producers_in_open_txn(&walk->log->producers, batch);
    double share = (double)batch_stored_size(batch) / (double)(payloads ? payloads : 1);
    while (count-- > 0) {
        walk->at.bytes = share * (double)outline_payload(&records[count]);
        visit_record(walk, batch, &records[count]);
    }
    return true;
}

static bool walk_segment(struct walk *walk, const struct segment *segment)
{
    walk->batches.size = 0;
    struct batch batch;
    for (size_t at = 0; batch_next(&segment->data, &at, &batch);) {
        uint32_t place = (uint32_t)(at - (size_t)batch.size);
        if (!buffer_add(&walk->log->heap, &walk->batches, &place, sizeof place)) {
            return false;
        }
    }
    walk->at.position = segment_size(segment);
    for (size_t i = walk->batches.size / sizeof(uint32_t); i-- > 0;) {
        batch = batch_at(segment->data.data + ((const uint32_t *)walk->batches.data)[i]);
        if (!walk_batch(walk, &batch)) {
            return false;
        }
    }
    return true;
}

bool walk_back(const retcon_log *log, visitor visit, void *context)
{
    struct walk walk = {.log = log,
                        .visit = visit,
                        .context = context,
                        .at.number = log_records_before(log, log->count)};
    bool going =
        buffer_zeros(&log->heap, &walk.successors, (size_t)log->outline_keys * sizeof(int64_t));
    for (size_t i = log->count; going && i-- > 0;) {
        walk.at.info.segment = i;
        going = walk_segment(&walk, &log->segments[i]);
    }
    buffer_free(&log->heap, &walk.successors);
    buffer_free(&log->heap, &walk.batches);
    buffer_free(&log->heap, &walk.records);
    return going;
}
