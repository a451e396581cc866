/* Loads a real partition's segments as outlines. */
#include "partition.h"

#include <inttypes.h>

retcon_partition *retcon_partition_create(const retcon_allocator *allocator,
                                          const retcon_codecs *codecs, reread_function reread)
{
    const retcon_allocator *heap = allocator ? allocator : &system_heap;
    retcon_partition *partition = heap->resize(heap->context, NULL, sizeof *partition);
    if (!partition) {
        return NULL;
    }
    *partition = (retcon_partition){
        .loaded = {.heap = *heap,
                   .codecs = *codecs,
                   .bugs = ALL_KAFKA_BUGS,
                   .source = &partition->source,
                   .resize_outline = outline_resize},
        .source = {.reread = reread},
    };
    checksum_init(&partition->source.checksum);
    if (!keymap_open(heap, &partition->source.keys, INT64_MAX)) {
        retcon_partition_destroy(partition);
        return NULL;
    }
    return partition;
}

void retcon_partition_destroy(retcon_partition *partition)
{
    retcon_allocator heap = partition->loaded.heap;
    partition_drop_copy(partition);
    log_free(&partition->loaded);
    source_free(&heap, &partition->source);
    buffer_free(&heap, &partition->matches);
    buffer_free(&heap, &partition->reply);
    heap.resize(heap.context, partition, 0);
}

const char *retcon_partition_message(const retcon_partition *partition)
{
    return partition->loaded.why.text;
}

retcon_status retcon_partition_restore(retcon_partition *partition,
                                       const struct snapshot_entry *entries, int64_t count)
{
    retcon_log *log = &partition->loaded;
    producers_forget(&log->producers, log->end);
    int64_t newest_open = NONE;
    for (const struct snapshot_entry *entry = entries; entry < entries + count; entry++) {
        struct producer state = {.id = entry->id,
                                 .epoch = (int16_t)entry->epoch,
                                 .timestamp = entry->timestamp,
                                 .last = entry->last,
                                 .txn_first = entry->txn_first};
        bool opens = state.txn_first > newest_open && state.txn_first < log->end;
        if (state.id < 0 || !(opens || state.txn_first == NONE)) {
            continue;
        }
        if (!producers_restore(&log->heap, &log->producers, state)) {
            return out_of_memory(log);
        }
        newest_open = opens ? state.txn_first : newest_open;
    }
    return RETCON_OK;
}

retcon_status retcon_partition_add_segment(retcon_partition *partition, int64_t base,
                                           int64_t modified_at, int64_t index_interval)
{
    retcon_log *log = &partition->loaded;
    if (base < log->end || (log->count > 0 && base == log_active(log)->base)) {
        return refuse(&log->why, RETCON_OUT_OF_RANGE, "the log has already reached offset %" PRId64,
                      log->end);
    }
    if (!log_reserve_segment(log)) {
        return out_of_memory(log);
    }
    /* The segment exists, so its indexes cannot have overflowed. */
    struct config config = {.index_bytes = INT64_MAX, .index_interval = index_interval};
    log->segments[log->count++] = segment_new(base, &config, modified_at > 0 ? modified_at : 0);
    log->end = base;
    return RETCON_OK;
}

static retcon_status add_batch(retcon_log *log, const struct batch *real)
{
    struct segment *segment = log_active(log);
    if (real->base < log->end) {
        return refuse(&log->why, RETCON_INVALID_RECORD,
                      "it begins at offset %" PRId64 ", but the log has reached %" PRId64,
                      real->base, log->end);
    }
    size_t bound = outline_bound(real);
    if (segment_size(segment) + real->size > INT32_MAX || segment->data.size + bound > INT32_MAX) {
        return refuse(&log->why, RETCON_OUT_OF_RANGE,
                      "it takes its segment, or the outlines of its records, past 2 GiB");
    }
    uint8_t *out = segment_reserve(&log->heap, segment, bound);
    if (!out || !outline_write(log, real, out)) {
        return out_of_memory(log);
    }
    struct batch outline = batch_at(out);
    if (!producers_reserve(&log->heap, &log->producers, &outline)) {
        return out_of_memory(log);
    }
    segment_commit(segment);
    /* The batch's own time is the best guess at when it was written. */
    producers_observe(&log->producers, &outline, real->max_timestamp > 0 ? real->max_timestamp : 0);
    log->bytes += real->size;
    log->end = real->last + 1;
    return RETCON_OK;
}

retcon_status retcon_partition_feed(retcon_partition *partition, const uint8_t *data, int64_t size,
                                    int64_t *taken)
{
    retcon_log *log = &partition->loaded;
    struct batch batch;
    for (*taken = 0;; *taken += batch.size) {
        retcon_bytes rest = {data + *taken, size - *taken};
        retcon_status status = source_open_batch(log, rest, &batch, &log->why);
        if (status == RETCON_OK && batch.size > 0) {
            status = add_batch(log, &batch);
        }
        if (status != RETCON_OK || batch.size == 0) {
            return status;
        }
    }
}

int64_t retcon_partition_end(const retcon_partition *partition)
{
    return partition->loaded.end;
}

static enum match match_of(retcon_bytes key, retcon_bytes text)
{
    if (key.size <= text.size || text.size == 0) {
        return bytes_equal(key, text) ? MATCH_EXACT : MATCH_NONE;
    }
    for (const uint8_t *at = key.data; at <= key.data + (key.size - text.size); at++) {
        if (*at == *text.data && memcmp(at, text.data, (size_t)text.size) == 0) {
            return MATCH_CONTAINS;
        }
    }
    return MATCH_NONE;
}

retcon_status retcon_partition_finish(retcon_partition *partition, int64_t start,
                                      int64_t checkpoint, const retcon_bytes *key)
{
    retcon_log *log = &partition->loaded;
    for (size_t i = 0; i < log->count; i++) {
        segment_seal(&log->segments[i]);
    }
    log->start = start > log->segments[0].base ? start : log->segments[0].base;
    if (log->start > log->end) {
        log->start = log->end;
    }
    /* Kafka goes back to the start when a checkpoint lies beyond the end. */
    log->checkpoint = checkpoint >= 0 && checkpoint <= log->end ? checkpoint : NONE;
    struct keymap *keys = &partition->source.keys;
    log->outline_keys = keys->count;
    buffer_free(&log->heap, &keys->slots); /* From here on, the keys are only listed. */
    if (key && !buffer_zeros(&log->heap, &partition->matches, (size_t)keys->count)) {
        return out_of_memory(log);
    }
    retcon_bytes each;
    for (size_t at = 0, number = 0; key && keymap_next(keys, &at, &each); number++) {
        partition->matches.data[number] = (uint8_t)match_of(each, *key);
    }
    return RETCON_OK;
}

void retcon_partition_match_also(retcon_partition *partition, const retcon_bytes *spelling)
{
    uint8_t *matches = partition->matches.data;
    retcon_bytes each;
    for (size_t at = 0, number = 0; keymap_next(&partition->source.keys, &at, &each); number++) {
        if (matches[number] == MATCH_NONE && match_of(each, *spelling) != MATCH_NONE) {
            matches[number] = MATCH_CONTAINS;
        }
    }
}

void retcon_partition_keys(const retcon_partition *partition, const int64_t *numbers, int64_t count,
                           retcon_bytes *keys)
{
    size_t at = 0;
    for (int64_t number = 0, found = 0;
         found < count && keymap_next(&partition->source.keys, &at, &keys[found]); number++) {
        found += number == numbers[found];
    }
}

retcon_status retcon_partition_record(retcon_partition *partition, int64_t segment,
                                      int64_t position, int64_t offset, retcon_record *record)
{
    retcon_log *log = &partition->loaded;
    struct batch batch;
    retcon_status status = source_reread(log, segment, position, offset, &batch, &log->why);
    if (status != RETCON_OK) {
        return status;
    }
    for (struct record found = {0}; record_next(&batch, &found);) {
        if (found.offset == offset) {
            *record = (retcon_record){offset, found.timestamp, found.key, found.value, NULL, 0};
            return RETCON_OK;
        }
    }
    return refuse(&log->why, RETCON_INTERNAL, "segment %" PRId64 " has changed", segment);
}
