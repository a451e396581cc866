#include "writes.h"

#include "roll.h"

/* A run adds at most this fraction of the batches before it, which bounds a date's error. */
static const double run_fraction = 1.0 / 64;

/* Makes the active segment the copy's own, so that it can be appended to. */
static bool own_active(retcon_log *log)
{
    struct segment *active = log_active(log);
    if (!active->borrowed) {
        return true;
    }
    struct segment loaded = *active;
    active->borrowed = false;
    active->data = active->offset_index = active->time_index = (struct buffer){0};
    const retcon_allocator *heap = &log->heap;
    return buffer_add(heap, &active->data, loaded.data.data, loaded.data.size) &&
           buffer_add(heap, &active->offset_index, loaded.offset_index.data,
                      loaded.offset_index.size) &&
           buffer_add(heap, &active->time_index, loaded.time_index.data, loaded.time_index.size) &&
           buffer_reserve(heap, &active->time_index, TIME_ENTRY_SIZE);
}

/* `header->size` is the stored size. Returns where to write the outline; NULL without memory. */
static uint8_t *make_room(retcon_log *log, const struct batch *header, bool rolls)
{
    if (!own_active(log) || ((rolls || roll_is_due(log, header)) && log_roll(log) != RETCON_OK)) {
        return NULL;
    }
    /* No outline may be refused for an index entry that the real batches would have had room for.
     */
    log_active(log)->index_bytes = INT64_MAX;
    return segment_reserve(&log->heap, log_active(log), outline_bound(header));
}

static void commit_batch(retcon_log *log, const struct batch *header)
{
    segment_commit(log_active(log));
    log_active(log)->modified_at = log->now;
    log->bytes += header->size;
    log->end = header->last + 1;
}

/* The header of a batch that is written now, with no records yet. */
static struct batch new_header(const retcon_log *log, int32_t count, int64_t size)
{
    return (struct batch){.base = log->end,
                          .last = log->end + count - 1,
                          .base_timestamp = log->now,
                          .max_timestamp = log->now,
                          .producer = NONE,
                          .sequence = NONE,
                          .epoch = NONE,
                          .count = count,
                          .size = size};
}

static uint8_t *put_header(uint8_t *out, struct batch header)
{
    int32_t count = header.count;
    header.count = 0;
    batch_write(out, &header, NULL);
    return put_int32(out + AT_COUNT, count);
}

int64_t writes_next_at(const struct writes *writes, int64_t done)
{
    double at = (double)writes->first_at + (double)done * writes->gap_ms;
    return writes->first_at == NONE || at >= (double)INT64_MAX ? INT64_MAX : (int64_t)at;
}

static double least(double a, double b)
{
    return a < b ? a : b;
}

/* How many batches the next outline stands for. A segment's first batch dates it, so it is alone.
 */
static int64_t run_length(const retcon_log *log, const struct writes *writes, int64_t until,
                          int64_t done)
{
    const struct segment *active = log_active(log);
    double limit = least((double)config_segment_bytes(&log->config), (double)writes->segment_bytes);
    double fitting = (limit - (double)segment_size(active)) / (double)writes->batch_bytes;
    double rolls_at = (double)segment_first_timestamp(active) + (double)roll_limit_ms(&log->config);
    double timely = 1 + (least(rolls_at, (double)until) - (double)log->now) / writes->gap_ms;
    double length = least(least(fitting, timely), (double)done * run_fraction);
    return segment_size(active) == 0 || length < 1 ? 1 : (int64_t)length;
}

/* The outline has two records. The first pass drops the one without a key, as it would drop as many
 * bytes of superseded values. The other stays: for good if it has a new key, and otherwise until
 * the next run supersedes it. */
retcon_status writes_append_run(retcon_log *log, const struct writes *writes, int64_t until,
                                int64_t *done)
{
    if (log->end > INT64_MAX - 2) {
        return refuse(&log->why, RETCON_OUT_OF_RANGE, "the log has run out of offsets");
    }
    int64_t length = run_length(log, writes, until, *done);
    struct batch header = new_header(log, 2, length * writes->batch_bytes);
    int64_t last_at = writes_next_at(writes, *done + length - 1);
    header.base_timestamp = header.max_timestamp = last_at > log->now ? last_at : log->now;
    bool fills_index = segment_size(log_active(log)) + header.size > writes->segment_bytes;
    uint8_t *out = make_room(log, &header, fills_index);
    if (!out) {
        return out_of_memory(log);
    }
    log->outline_keys += *done == 0 || writes->new_keys > 0;
    int64_t lasting = (int64_t)((double)header.size * writes->new_keys);
    lasting = lasting > BATCH_HEADER_SIZE ? lasting - BATCH_HEADER_SIZE : 0;
    uint8_t *at = outline_put_record(put_header(out, header), 0, 0, NONE, false, 0);
    at = outline_put_record(at, 0, 1, log->outline_keys - 1, false, lasting);
    outline_close(out, at, header.size);
    commit_batch(log, &header);
    *done += length;
    return RETCON_OK;
}

static retcon_status append_marker(retcon_log *log, const struct producer *producer, bool commit)
{
    retcon_record marker = marker_record(commit, log->now);
    struct batch header = new_header(log, 1, batch_measure(&marker, 1));
    header.attributes = BATCH_TRANSACTIONAL | BATCH_CONTROL;
    header.producer = producer->id;
    header.epoch = producer->epoch;
    uint8_t *out = make_room(log, &header, false);
    if (!out) {
        return out_of_memory(log);
    }
    uint8_t *at = outline_put_record(put_header(out, header), 0, 0, get_int32(marker.key.data),
                                     false, header.size - BATCH_HEADER_SIZE - record_size(0, 0, 0));
    outline_close(out, at, header.size);
    struct batch outline = batch_at(out);
    if (!producers_reserve(&log->heap, &log->producers, &outline)) {
        return out_of_memory(log);
    }
    commit_batch(log, &header);
    producers_observe(&log->producers, &outline, log->now);
    return RETCON_OK;
}

retcon_status writes_end_transactions(retcon_log *log, bool commit)
{
    retcon_status status = RETCON_OK;
    for (size_t i = 0; status == RETCON_OK && i < producers_count(&log->producers); i++) {
        const struct producer *producer = (const struct producer *)log->producers.all.data + i;
        if (producer->txn_first != NONE && log->end < INT64_MAX) {
            status = append_marker(log, producer, commit);
        }
    }
    return status;
}
