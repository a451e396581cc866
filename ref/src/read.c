/* What the log shows: its records, its shape and its files. Replies point into the segments. */
#include "tiers.h"

#include <inttypes.h>

/* A page ends with the batch that brings it to this many records. */
enum { PAGE_RECORDS = 256 };

static bool add_record(retcon_log *log, const struct record *record)
{
    const uint8_t *at = record->headers;
    int64_t header_count = get_varint(&at);
    for (int64_t i = 0; i < header_count; i++) {
        retcon_header header = {.name = get_field(&at)};
        header.value = get_field(&at);
        if (!buffer_add(&log->heap, &log->reply_headers, &header, sizeof header)) {
            return false;
        }
    }
    retcon_record shown = {record->offset, record->timestamp, record->key, record->value,
                           NULL,           header_count};
    return buffer_add(&log->heap, &log->reply, &shown, sizeof shown);
}

/* A compressed batch's records stay in a block of their own until the next read. */
static retcon_status open_batch(retcon_log *log, struct batch *batch)
{
    if (!batch_codec(batch)) {
        return RETCON_OK;
    }
    struct buffer *blocks = &log->reply_blocks;
    if (!buffer_add(&log->heap, blocks, &(struct buffer){0}, sizeof(struct buffer))) {
        return RETCON_NO_MEMORY;
    }
    return batch_decompress(&log->heap, &log->codecs, batch,
                            (struct buffer *)(blocks->data + blocks->size) - 1);
}

static retcon_status add_batch(retcon_log *log, struct batch *batch, int64_t from)
{
    retcon_status status = open_batch(log, batch);
    for (struct record record = {0}; status == RETCON_OK && record_next(batch, &record);) {
        if (record.offset >= from && !add_record(log, &record)) {
            status = RETCON_NO_MEMORY;
        }
    }
    return status;
}

/* The batches that end at or after an offset, across segments. */
struct scan {
    int64_t from; /* rises past each batch, as a consumer's position does */
    size_t segment;
    size_t position;
};

static retcon_status scan_from(retcon_log *log, int64_t from, struct scan *scan)
{
    if (from < log->start || from > log->end) {
        return refuse(&log->why, RETCON_OUT_OF_RANGE,
                      "offset %" PRId64 " is not from %" PRId64 " to %" PRId64, from, log->start,
                      log->end);
    }
    size_t segment = log_find(log, from);
    *scan = (struct scan){from, segment, segment_seek(&log->segments[segment], from)};
    log->reply.size = log->reply_headers.size = 0;
    log_free_blocks(log);
    return RETCON_OK;
}

/* Kafka serves an offset below the local start from remote segments alone. */
static bool is_stalled(const retcon_log *log, const struct scan *scan)
{
    return log->bugs & BUG_READ_STALLS_AT_REMOTE_GAP && log->config.tiered &&
           scan->from < log->local_start && !log->segments[scan->segment].remote;
}

static bool scan_next(const retcon_log *log, struct scan *scan, struct batch *batch)
{
    for (; scan->segment < log->count && !is_stalled(log, scan);
         scan->segment++, scan->position = 0) {
        while (batch_next(&log->segments[scan->segment].data, &scan->position, batch)) {
            if (batch->last >= scan->from) {
                scan->from = batch->last + 1;
                return true;
            }
        }
    }
    return false;
}

retcon_status log_read(retcon_log *log, int64_t from, bool committed, retcon_page *page)
{
    struct scan scan = {0};
    retcon_status status = scan_from(log, from, &scan);
    int64_t limit = committed ? log_last_stable(log) : log->end;
    struct batch batch;
    while (status == RETCON_OK && from < limit && scan_next(log, &scan, &batch) &&
           batch.base < limit && log->reply.size < PAGE_RECORDS * sizeof(retcon_record)) {
        if (!batch_is_marker(&batch) &&
            !(committed && producers_aborted(&log->producers, &batch, log->start))) {
            status = log_report(log, add_batch(log, &batch, from));
        }
    }
    if (status != RETCON_OK) {
        return status;
    }
    retcon_record *records = (retcon_record *)log->reply.data;
    *page = (retcon_page){records, (int64_t)(log->reply.size / sizeof *records)};
    /* Only now have the headers stopped moving. */
    const retcon_header *headers = (const retcon_header *)log->reply_headers.data;
    for (int64_t i = 0; headers && i < page->count; i++) {
        records[i].headers = headers;
        headers += records[i].header_count;
    }
    return RETCON_OK;
}

retcon_status log_batches(retcon_log *log, int64_t from, retcon_batch_page *page)
{
    struct scan scan = {0};
    retcon_status status = scan_from(log, from, &scan);
    *page = (retcon_batch_page){0};
    struct batch batch;
    for (; status == RETCON_OK && page->count < PAGE_RECORDS && scan_next(log, &scan, &batch);
         page->count++) {
        retcon_batch shown = {batch.base,          batch.last,          batch.count,
                              batch.max_timestamp, batch_codec(&batch), batch_marker(&batch)};
        if (!buffer_add(&log->heap, &log->reply, &shown, sizeof shown)) {
            return out_of_memory(log);
        }
    }
    page->batches = (const retcon_batch *)log->reply.data;
    return status;
}

/* Sets `*offset` to the segment's first record from `start` on that is stamped at or after
 * `timestamp`, if it has one. Markers count as records. */
static retcon_status search_segment(retcon_log *log, const struct segment *segment, int64_t start,
                                    int64_t timestamp, int64_t *offset)
{
    struct batch batch;
    for (size_t at = 0; batch_next(&segment->data, &at, &batch);) {
        if (batch.max_timestamp < timestamp) {
            continue;
        }
        log_free_blocks(log);
        retcon_status status = open_batch(log, &batch);
        if (status != RETCON_OK) {
            return log_report(log, status);
        }
        for (struct record record = {0}; record_next(&batch, &record);) {
            if (record.timestamp >= timestamp && record.offset >= start) {
                *offset = record.offset;
                return RETCON_OK;
            }
        }
    }
    return RETCON_OK;
}

/* Searches the segments from index `i` on. Kafka gives up after the first that is new enough,
 * though what makes it so may be an empty batch, a record below the start, or the time of its file.
 */
static retcon_status search(retcon_log *log, size_t i, int64_t start, int64_t timestamp,
                            int64_t *offset)
{
    *offset = NONE;
    for (; i < log->count; i++) {
        if (segment_largest_timestamp(&log->segments[i]) < timestamp) {
            continue;
        }
        retcon_status status = search_segment(log, &log->segments[i], start, timestamp, offset);
        if (status != RETCON_OK || *offset != NONE || log->bugs & BUG_LOOKUP_IN_ONE_SEGMENT) {
            return status;
        }
    }
    return RETCON_OK;
}

/* A tiered log asks the remote tier first, and then the local one. */
retcon_status log_lookup(retcon_log *log, int64_t timestamp, int64_t *offset)
{
    size_t first_local = tiers_first_local(log);
    if (!log->config.tiered || log->start == log->end) {
        return search(log, first_local, log->start, timestamp, offset);
    }
    for (size_t i = log_find(log, log->start); log->segments[i].remote; i++) {
        if (segment_largest_timestamp(&log->segments[i]) >= timestamp) {
            size_t first = i < first_local ? i : first_local;
            retcon_status status = search(log, first, log->start, timestamp, offset);
            if (status != RETCON_OK || *offset != NONE) {
                return status;
            }
            break;
        }
    }
    return search(log, first_local, log->local_start, timestamp, offset);
}

retcon_status log_describe(retcon_log *log, retcon_shape *shape)
{
    log->reply.size = 0;
    if (!buffer_reserve(&log->heap, &log->reply, log->count * sizeof(retcon_segment))) {
        return out_of_memory(log);
    }
    retcon_segment *segments = buffer_take(&log->reply, log->count * sizeof *segments);
    for (size_t i = 0; i < log->count; i++) {
        segments[i] = (retcon_segment){log->segments[i].base, segment_size(&log->segments[i])};
    }
    *shape = (retcon_shape){log->start, log->end, segments, (int64_t)log->count};
    return RETCON_OK;
}

retcon_status log_export(retcon_log *log, int64_t base, retcon_files *files)
{
    /* A copy, so that the active segment itself stays unsealed. */
    struct segment segment = log->segments[log_find(log, base)];
    if (segment.base != base) {
        return refuse(&log->why, RETCON_OUT_OF_RANGE, "no segment begins at %" PRId64, base);
    }
    segment_seal(&segment);
    batches_checksum(&segment.data);
    *files = (retcon_files){buffer_bytes(&segment.data), buffer_bytes(&segment.offset_index),
                            buffer_bytes(&segment.time_index)};
    return RETCON_OK;
}
