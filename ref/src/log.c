#include "log.h"

#include <string.h>

retcon_status out_of_memory(retcon_log *log)
{
    return refuse(&log->why, RETCON_NO_MEMORY, "out of memory");
}

retcon_status log_report(retcon_log *log, retcon_status status)
{
    switch (status) {
    case RETCON_OK:
        return status;
    case RETCON_NO_MEMORY:
        return out_of_memory(log);
    case RETCON_UNSUPPORTED:
        return refuse(&log->why, status, "compression needs set_codecs()");
    default:
        return refuse(&log->why, status, "a codec failed, or gave records that are not sound");
    }
}

size_t log_find(const retcon_log *log, int64_t offset)
{
    size_t low = 0;
    size_t high = log->count;
    while (high - low > 1) {
        size_t middle = low + (high - low) / 2;
        if (log->segments[middle].base <= offset) {
            low = middle;
        } else {
            high = middle;
        }
    }
    return low;
}

size_t log_records_before(const retcon_log *log, size_t index)
{
    size_t records = 0;
    for (size_t i = 0; i < index; i++) {
        records += log->segments[i].records;
    }
    return records;
}

int64_t log_last_stable(const retcon_log *log)
{
    int64_t first_open = producers_first_open(&log->producers, log->end);
    return first_open > log->start ? first_open : log->start;
}

void log_raise_start(retcon_log *log, int64_t offset)
{
    if (offset > log->start) {
        log->start = offset;
    }
    if (log->config.tiered && offset > log->local_start) {
        log->local_start = offset;
    }
}

bool log_reserve_segment(retcon_log *log)
{
    struct buffer *storage = &log->segment_storage;
    size_t size = log->count * sizeof(struct segment);
    size_t dropped = size ? (size_t)((uint8_t *)log->segments - storage->data) : 0;
    if (dropped > size) {
        memmove(storage->data, log->segments, size);
        dropped = 0;
    }
    storage->size = dropped + size;
    bool reserved = buffer_reserve(&log->heap, storage, sizeof(struct segment));
    if (storage->data) {
        log->segments = (struct segment *)(storage->data + dropped);
    }
    return reserved;
}

bool log_commit_copied(const retcon_log *log, struct segment *segment)
{
    if (segment_index_is_full(segment) && !(log->bugs & BUG_INDEX_OVERFLOW_IS_FATAL)) {
        segment->unindexed_bytes = 0;
    }
    return segment_commit(segment);
}

void log_replace_prefix(retcon_log *log, size_t count, const struct segment *replacements,
                        size_t replacement_count)
{
    for (size_t i = 0; i < count; i++) {
        log->bytes -= segment_size(&log->segments[i]);
        segment_free(&log->heap, &log->segments[i]);
    }
    log->segments += count - replacement_count;
    log->count -= count - replacement_count;
    for (size_t i = 0; i < replacement_count; i++) {
        log->segments[i] = replacements[i];
        log->bytes += segment_size(&replacements[i]);
    }
}

void log_free_blocks(retcon_log *log)
{
    for (size_t at = 0; at < log->reply_blocks.size; at += sizeof(struct buffer)) {
        buffer_free(&log->heap, (struct buffer *)(log->reply_blocks.data + at));
    }
    buffer_free(&log->heap, &log->reply_blocks);
}

void log_free(retcon_log *log)
{
    for (size_t i = 0; i < log->count; i++) {
        segment_free(&log->heap, &log->segments[i]);
    }
    producers_free(&log->heap, &log->producers);
    buffer_free(&log->heap, &log->segment_storage);
    clients_free(&log->heap, &log->clients);
    log_free_blocks(log);
    buffer_free(&log->heap, &log->incoming);
    buffer_free(&log->heap, &log->reply);
    buffer_free(&log->heap, &log->reply_headers);
}

retcon_status log_open(retcon_log *log, const retcon_setting *settings, int64_t count, int64_t now)
{
    retcon_log fresh = {.heap = log->heap,
                        .codecs = log->codecs,
                        .bugs = log->bugs,
                        .config = config_default(),
                        .now = now,
                        .checkpoint = NONE,
                        .last_copied = NONE};
    retcon_status status = config_apply(&log->why, &fresh.config, settings, count);
    if (status != RETCON_OK) {
        return status;
    }
    if (!log_reserve_segment(&fresh)) {
        return out_of_memory(log);
    }
    fresh.segments[fresh.count++] = segment_new(0, &fresh.config, now);
    log_free(log);
    *log = fresh;
    return RETCON_OK;
}
