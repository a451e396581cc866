/* The rules of which records a pass maps. */
#include "pass.h"

/* Kafka begins to map at an index entry, but loads the aborts of the whole segment. If one ended
 * before that entry, Kafka never meets its marker, and takes the producer's later transactions for
 * aborted until the next abort marker. An abort is loaded until its marker has a horizon. */
static bool follows_stale_abort(struct pass *pass, const struct batch *batch, bool before_entry)
{
    const retcon_log *log = pass->log;
    uint8_t *met = pass_met(pass, batch);
    if (batch_marker(batch) == RETCON_ABORT) {
        bool loaded = batch_horizon(batch) == NONE &&
                      producers_abort_marker(&log->producers, batch) >= log->start;
        *met = before_entry && (*met || loaded) ? MET_ABORTED : 0;
    }
    return *met;
}

/* Markers and aborted records supersede nothing. */
static bool is_left_out(struct pass *pass, const struct batch *batch, bool before_entry)
{
    const retcon_log *log = pass->log;
    if (log->bugs & BUG_STALE_ABORT && batch_in_txn(batch) &&
        follows_stale_abort(pass, batch, before_entry)) {
        return true;
    }
    return batch_is_marker(batch) || producers_aborted(&log->producers, batch, log->start);
}

/* Once the map is full it takes no more records, not even for a key that it holds. */
static bool map_records(struct pass *pass, const struct batch *batch, const uint8_t *data_end)
{
    size_t number = pass->number;
    for (struct record record = {0}; record_next(batch, &record); number++) {
        read_ahead(record.payload, record.end, data_end);
        if (record.key.size == RETCON_NULL || record.offset < pass->schedule->first_dirty) {
            continue;
        }
        if (keymap_is_full(&pass->map) ||
            !pass_allocated(pass, keymap_put(&pass->log->heap, &pass->map, record.key, number))) {
            return false;
        }
        pass->marks.data[number] = REPLACED; /* until the map is complete */
        pass->mapped_to = record.offset;
    }
    return true;
}

static bool map_batch(struct pass *pass, struct batch *batch, const struct segment *segment)
{
    if (!batch_codec(batch)) {
        const uint8_t *data_end = segment->data.data + segment->data.size;
        read_ahead(batch->bytes, batch->records, data_end);
        return map_records(pass, batch, data_end);
    }
    /* The map borrows keys, and the next compressed batch takes their place. */
    return pass_open_batch(pass, batch) && map_records(pass, batch, batch->records_end) &&
           pass_allocated(pass, keymap_flush(&pass->log->heap, &pass->map));
}

static bool map_segment(struct pass *pass, const struct segment *segment)
{
    size_t entry = segment_seek(segment, pass->schedule->first_dirty);
    struct batch batch;
    bool after_header = true; /* An empty batch shares its number with the record after it. */
    for (size_t at = 0; batch_next(&segment->data, &at, &batch);) {
        if (batch.count == 1 && batch.producer == NONE && batch.size <= UINT16_MAX &&
            !after_header) {
            ((uint16_t *)pass->sizes.data)[pass->number] = (uint16_t)batch.size;
        }
        after_header = batch.count == 0;
        if (!is_left_out(pass, &batch, at <= entry) && !map_batch(pass, &batch, segment)) {
            return false;
        }
        pass->number += (size_t)batch.count;
        pass->mapped_to = batch.last;
    }
    pass->mapped_to = segment[1].base - 1;
    return true;
}

static bool open_map(const retcon_log *log, struct keymap *map)
{
    int64_t capacity = log->config.map_keys;
    return log->outline_keys ? keymap_open_numbered(&log->heap, map, capacity, log->outline_keys)
                             : keymap_open(&log->heap, map, capacity);
}

void pass_map(struct pass *pass)
{
    const retcon_log *log = pass->log;
    size_t first = log_find(log, pass->schedule->first_dirty);
    size_t end = log_find(log, pass->schedule->first_uncleanable);
    pass->number = log_records_before(log, first);
    size_t records = log_records_before(log, end);
    bool going = pass_allocated(
        pass, open_map(log, &pass->map) && buffer_zeros(&log->heap, &pass->marks, records) &&
                  buffer_zeros(&log->heap, &pass->sizes, records * sizeof(uint16_t)));
    for (size_t i = first; going && i < end; i++) {
        going = map_segment(pass, &log->segments[i]);
    }
    if (pass->status == RETCON_OK && pass_allocated(pass, keymap_flush(&log->heap, &pass->map))) {
        keymap_mark_latest(&pass->map, pass->marks.data, LATEST);
    }
}
