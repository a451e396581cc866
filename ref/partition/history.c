/* What a loaded log shows of how it was written and cleaned. */
#include "json.h"
#include "partition.h"

enum { MAX_SAMPLED = 10000 }; /* records, for the share of new keys */

/* The batches that are stamped within one span of time. */
struct window {
    int64_t first_at;
    int64_t batches;
    int64_t records;
    int64_t bytes;
    int64_t offsets; /* written after the first batch, with those that compaction has removed */
    int64_t first_offsets;
};

struct cursor {
    const retcon_log *log;
    size_t segment;
    size_t at;
    int64_t next; /* the offset after the batch */
    int64_t gap;  /* how many offsets lie between the batch and the one before it */
    struct batch batch;
};

static struct cursor cursor_at_start(const retcon_log *log)
{
    return (struct cursor){.log = log, .next = log->segments[0].base};
}

static bool advance(struct cursor *cursor)
{
    for (; cursor->segment < cursor->log->count; cursor->segment++, cursor->at = 0) {
        if (batch_next(&cursor->log->segments[cursor->segment].data, &cursor->at, &cursor->batch)) {
            cursor->gap = cursor->batch.base - cursor->next;
            cursor->next = cursor->batch.last + 1;
            return true;
        }
    }
    return false;
}

/* Only a pass leaves a gap, takes records from a batch, or gives it a horizon. */
static int64_t cleaned_to(const retcon_log *log, int64_t not_after, int64_t *newest)
{
    int64_t cleaned = NONE;
    for (struct cursor cursor = cursor_at_start(log); advance(&cursor);) {
        const struct batch *batch = &cursor.batch;
        if (batch->count <= batch->last - batch->base || batch_horizon(batch) != NONE) {
            cleaned = batch->last;
        } else if (cursor.gap > 0) {
            cleaned = batch->base - 1;
        }
        if (batch->max_timestamp > *newest && batch->max_timestamp <= not_after) {
            *newest = batch->max_timestamp;
        }
    }
    return cleaned;
}

static void put_window(struct json *json, const retcon_log *log, int64_t from, int64_t to)
{
    struct window window = {.first_at = INT64_MAX};
    struct cursor cursor = cursor_at_start(log);
    while (cursor.segment + 1 < log->count && log->segments[cursor.segment].max_timestamp < from) {
        cursor.next = log->segments[++cursor.segment].base;
    }
    while (advance(&cursor)) {
        const struct batch *batch = &cursor.batch;
        int64_t offsets = cursor.gap + (batch->last - batch->base) + 1;
        if (batch->count == 0 || batch->max_timestamp < from || batch->max_timestamp > to) {
            continue;
        }
        if (batch->max_timestamp < window.first_at) {
            window.first_at = batch->max_timestamp;
            window.first_offsets = offsets;
        }
        window.batches++;
        window.records += batch->count;
        window.bytes += batch_stored_size(batch);
        window.offsets += offsets;
    }
    json_begin(json, NULL, "{");
    json_number(json, "first_at", window.first_at);
    json_number(json, "batches", window.batches);
    json_number(json, "records", window.records);
    json_number(json, "bytes", window.bytes);
    json_number(json, "offsets", window.offsets - window.first_offsets);
    json_put(json, "}");
}

/* Keys are numbered as they first appear. At the log's beginning every key looks new, and so does
 * one whose older records a pass has removed, so only uncleaned records in the newest quarter
 * count. */
static void put_new_keys(struct json *json, const retcon_log *log, int64_t cleaned)
{
    int64_t count = (log->end - log->start) / 4 + 1;
    int64_t from = log->end - (count < MAX_SAMPLED ? count : MAX_SAMPLED);
    int64_t dirty = log->checkpoint;
    if (dirty <= cleaned) { /* A pass may have gone further than it shows. */
        dirty = cleaned == NONE ? 0 : log_active(log)->base;
    }
    int64_t seen = 0;
    int64_t sampled = 0;
    int64_t fresh = 0;
    for (struct cursor cursor = cursor_at_start(log); advance(&cursor);) {
        for (struct record record = {0};
             !batch_is_marker(&cursor.batch) && record_next(&cursor.batch, &record);) {
            bool is_new = outline_key(&record) == seen;
            seen += is_new;
            if (record.offset >= from && record.offset >= dirty) {
                sampled++;
                fresh += is_new && record.value.size != RETCON_NULL;
            }
        }
    }
    json_number(json, "sampled", sampled);
    json_number(json, "new_keys", fresh);
}

retcon_status retcon_partition_history(retcon_partition *partition, const int64_t *spans,
                                       int64_t count, int64_t not_after, retcon_bytes *json)
{
    retcon_log *log = &partition->loaded;
    partition->reply.size = 0;
    struct json out = {&log->heap, &partition->reply, false};
    int64_t newest = NONE;
    int64_t cleaned = cleaned_to(log, not_after, &newest);
    json_begin(&out, NULL, "{");
    json_number_or_null(&out, "cleaned_to", cleaned);
    json_number_or_null(&out, "newest", newest);
    put_new_keys(&out, log, cleaned);
    json_begin(&out, "windows", "[");
    for (int64_t i = 0; newest != NONE && i < count; i++) {
        put_window(&out, log, newest > spans[i] ? newest - spans[i] : 0, newest);
    }
    json_put(&out, "]}");
    *json = buffer_bytes(&partition->reply);
    return out.failed ? out_of_memory(log) : RETCON_OK;
}
