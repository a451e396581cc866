/* The `inspect` reply of docs/inspect.md. */
#include "inspect.h"

#include "keymap.h"
#include "roll.h"

/* ---- Every record ---- */

enum fate kind_of(const retcon_log *log, const struct batch *batch, const struct record *record)
{
    if (batch_is_marker(batch)) {
        return DROP_MARKER;
    }
    if (producers_aborted(&log->producers, batch, log->start)) {
        return DROP_ABORTED;
    }
    if (record->key.size == RETCON_NULL) {
        return DROP_KEYLESS;
    }
    return record->value.size == RETCON_NULL ? DROP_TOMBSTONE : KEEP;
}

static bool list_batch(struct report *report, struct keymap *keys, const struct batch *batch,
                       size_t segment)
{
    const retcon_allocator *heap = &report->log->heap;
    for (struct record record = {0}; record_next(batch, &record); report->count++) {
        enum fate kind = kind_of(report->log, batch, &record);
        report->records[report->count] = (struct record_info){
            record.offset, record.timestamp, batch_horizon(batch), NONE, segment, kind};
        if (kind != KEEP && kind != DROP_TOMBSTONE) {
            continue;
        }
        int64_t previous = keymap_get(keys, record.key);
        if (previous != NONE) {
            report->records[previous].kind = DROP_SUPERSEDED;
            report->records[previous].successor = record.offset;
        }
        if (!keymap_put(heap, keys, record.key, report->count) || !keymap_flush(heap, keys)) {
            return false;
        }
    }
    return true;
}

static retcon_status list_records(struct report *report)
{
    const retcon_log *log = report->log;
    struct keymap keys = {0};
    struct buffer unpacked = {0};
    retcon_status status = keymap_open(&log->heap, &keys, INT64_MAX) ? RETCON_OK : RETCON_NO_MEMORY;
    for (size_t i = 0; i < log->count; i++) {
        struct batch batch;
        for (size_t at = 0;
             status == RETCON_OK && batch_next(&log->segments[i].data, &at, &batch);) {
            if (batch_codec(&batch)) {
                status = batch_decompress(&log->heap, &log->codecs, &batch, &unpacked);
            }
            if (status == RETCON_OK && !list_batch(report, &keys, &batch, i)) {
                status = RETCON_NO_MEMORY;
            }
        }
    }
    buffer_free(&log->heap, &unpacked);
    keymap_free(&log->heap, &keys);
    return status;
}

/* ---- Settings and segments ---- */

static void put_settings(struct json *json, const struct config *config)
{
    json_begin(json, "settings", "{");
    json_number(json, "segment.bytes", config_segment_bytes(config));
    json_number(json, "segment.ms", config->segment_ms);
    json_number(json, "retention.ms", config->retention_ms);
    json_number(json, "retention.bytes", config->retention_bytes);
    json_number(json, "delete.retention.ms", config->delete_retention_ms);
    json_number(json, "min.compaction.lag.ms", config->min_lag_ms);
    json_number(json, "max.compaction.lag.ms", config->max_lag_ms);
    json_begin(json, "min.cleanable.dirty.ratio", "");
    json_put(json, "%.17g}", config->min_dirty_ratio);
}

void put_state(struct json *json, const retcon_log *log)
{
    json_number(json, "now", log->now);
    json_number(json, "start", log->start);
    json_number(json, "end", log->end);
    json_number(json, "last_stable", log_last_stable(log));
    json_number_or_null(json, "checkpoint", log->checkpoint);
    json_number(json, "roll_ms", roll_limit_ms(&log->config));
    put_settings(json, &log->config);
}

void put_segment_head(struct json *json, const struct segment *segment)
{
    json_number(json, "base", segment->base);
    json_number(json, "bytes", segment_size(segment));
    json_number(json, "largest_timestamp", segment_largest_timestamp(segment));
    json_flag(json, "timestamped", segment->max_timestamp >= 0);
}

static const char *outcome(const struct producers *producers, const struct batch *batch)
{
    if (producers_in_open_txn(producers, batch)) {
        return "open";
    }
    bool aborted =
        batch_marker(batch) == RETCON_ABORT || producers_abort_marker(producers, batch) != NONE;
    return aborted ? "aborted" : "committed";
}

static void put_batch(struct report *report, const struct batch *batch, size_t *number)
{
    json_begin(report->json, NULL, "{");
    json_number(report->json, "base", batch->base);
    json_number(report->json, "last", batch->last);
    json_number(report->json, "bytes", batch->size);
    static const char *const codecs[] = {"none", "gzip", "snappy", "lz4", "zstd"};
    json_word(report->json, "codec", codecs[batch_codec(batch)]);
    json_number(report->json, "max_timestamp", batch->max_timestamp);
    json_number_or_null(report->json, "horizon", batch_horizon(batch));
    json_number_or_null(report->json, "producer", batch->producer);
    if (batch_in_txn(batch)) {
        json_word(report->json, "txn", outcome(&report->log->producers, batch));
    } else {
        json_begin(report->json, "txn", "null");
    }
    json_flag(report->json, "marker", batch_is_marker(batch));
    json_begin(report->json, "offsets", "[");
    for (int32_t i = 0; i < batch->count; i++) {
        json_number(report->json, NULL, report->records[(*number)++].offset);
    }
    json_put(report->json, "]}");
}

static void put_segment(struct report *report, const struct segment *segment, size_t *number)
{
    json_begin(report->json, NULL, "{");
    put_segment_head(report->json, segment);
    json_begin(report->json, "batches", "[");
    struct batch batch;
    for (size_t at = 0; batch_next(&segment->data, &at, &batch);) {
        put_batch(report, &batch, number);
    }
    json_put(report->json, "]}");
}

/* ---- The whole ---- */

static retcon_status put_log(struct report *report)
{
    const retcon_log *log = report->log;
    json_begin(report->json, NULL, "{");
    put_state(report->json, log);
    json_begin(report->json, "segments", "[");
    size_t number = 0;
    for (size_t i = 0; i < log->count; i++) {
        put_segment(report, &log->segments[i], &number);
    }
    json_put(report->json, "]");
    retcon_status status = report_cleaner(report, "clean", false);
    if (status == RETCON_OK) {
        status = report_cleaner(report, "force", true);
    }
    report_retention(report);
    if (log->config.tiered) {
        report_tiers(report->json, log);
    }
    json_put(report->json, "}");
    return status;
}

retcon_status log_inspect(retcon_log *log, retcon_bytes *text)
{
    size_t total = log_records_before(log, log->count);
    struct buffer records = {0};
    if (!buffer_zeros(&log->heap, &records, total * sizeof(struct record_info))) {
        return out_of_memory(log);
    }
    log->reply.size = 0;
    struct json json = {&log->heap, &log->reply, false};
    struct report report = {log, &json, (struct record_info *)records.data, 0};
    retcon_status status = list_records(&report);
    if (status == RETCON_OK) {
        status = put_log(&report);
    }
    buffer_free(&log->heap, &records);
    *text = buffer_bytes(&log->reply);
    return log_report(log, json.failed ? RETCON_NO_MEMORY : status);
}
