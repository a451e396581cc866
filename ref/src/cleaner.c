/* The rules of what a pass leaves, in the order in which they apply: which records it keeps, which
 * batches it keeps, and which segments it merges. */
#include "pass.h"

/* ---- Which records stay? ---- */

static bool is_past_horizon(const struct pass *pass, const struct batch *batch)
{
    return batch_horizon(batch) != NONE && batch_horizon(batch) <= pass->log->now;
}

/* A marker outlives every batch of its transaction, empty ones too, and then waits out a horizon
 * as a tombstone does. An abort marker waits only for batches that Kafka knows to be aborted. */
static enum fate txn_fate(struct pass *pass, const struct batch *batch)
{
    uint8_t *met = pass_met(pass, batch);
    if (!batch_is_marker(batch)) {
        bool aborted = producers_aborted(&pass->log->producers, batch, pass->log->start);
        *met |= aborted ? MET_ABORTED : MET_COMMITTED;
        return aborted ? DROP_ABORTED : KEEP;
    }
    uint8_t kind = batch_marker(batch) == RETCON_ABORT ? MET_ABORTED : MET_COMMITTED;
    if (batch->count > 0 && *met & kind) {
        *met ^= kind;
        return KEEP_FOR_TRANSACTION;
    }
    return is_past_horizon(pass, batch) ? DROP_MARKER : KEEP;
}

static bool has_later(const struct pass *pass, retcon_bytes key, size_t number)
{
    uint8_t mark = pass->marks.data[number];
    return mark == UNMAPPED ? keymap_get(&pass->map, key) > (int64_t)number : mark == REPLACED;
}

/* For data that is not aborted. */
static enum fate record_fate(const struct pass *pass, const struct batch *batch,
                             const struct record *record, size_t number)
{
    if (record->offset > pass->mapped_to) {
        return KEEP;
    }
    if (record->key.size == RETCON_NULL) {
        return DROP_KEYLESS;
    }
    if (has_later(pass, record->key, number)) {
        return DROP_SUPERSEDED;
    }
    if (record->value.size == RETCON_NULL && is_past_horizon(pass, batch)) {
        return DROP_TOMBSTONE;
    }
    return KEEP;
}

/* The first pass that keeps a tombstone and has mapped its whole batch gives the batch a horizon,
 * which never moves. Kafka does not wait for the map, though the deleted value is still there. */
static bool needs_horizon(const struct pass *pass, const struct batch *batch,
                          const struct record *record, enum fate fate)
{
    if (batch_horizon(batch) != NONE) {
        return false;
    }
    if (batch_is_marker(batch)) {
        return fate == KEEP;
    }
    return record->value.size == RETCON_NULL &&
           (batch->last <= pass->mapped_to || pass->log->bugs & BUG_HORIZON_BEYOND_MAP);
}

/* Most of a dirty log is superseded, and the map knows that without a second look at the records.
 */
static bool all_replaced(const struct pass *pass, const struct batch *batch)
{
    size_t end = pass->number + (size_t)batch->count;
    size_t number = pass->number;
    while (number < end && pass->marks.data[number] == REPLACED) {
        number++;
    }
    return number == end;
}

/* Fills `pass->kept`. Returns whether the batch is to get a horizon. */
static bool choose_records(struct pass *pass, struct batch *batch, const uint8_t *data_end)
{
    enum fate whole = batch_in_txn(batch) ? txn_fate(pass, batch) : KEEP;
    bool stamps = false;
    pass->kept.size = 0;
    if ((!pass->fates && all_replaced(pass, batch)) || !pass_open_batch(pass, batch)) {
        return false;
    }
    data_end = batch_codec(batch) ? batch->records_end : data_end;
    size_t number = pass->number;
    for (struct record record = {0}; record_next(batch, &record); number++) {
        read_ahead(record.payload, record.end, data_end);
        bool alone = whole == KEEP && !batch_is_marker(batch);
        enum fate fate = alone ? record_fate(pass, batch, &record, number) : whole;
        if (pass->fates) {
            pass->fates[number] = (uint8_t)fate;
        }
        if (fate_keeps(fate)) {
            stamps |= needs_horizon(pass, batch, &record, fate);
            pass_allocated(pass, buffer_add(&pass->log->heap, &pass->kept, &record, sizeof record));
        }
    }
    return stamps;
}

/* ---- Which batches stay? ---- */

/* An emptied batch leaves its header if that records the log's end, or a producer's state. */
static bool header_stays(const retcon_log *log, const struct batch *batch)
{
    return batch->last + 1 == log->end || producers_need(&log->producers, batch, log->now);
}

/* The batch keeps its codec, whatever compression.type says now; an empty batch has none. */
static retcon_bytes rebuild(struct pass *pass, const struct batch *batch, size_t count, bool stamps)
{
    const retcon_log *log = pass->log;
    struct buffer *out = &pass->rebuilt;
    int64_t horizon =
        stamps ? wrapping_add(log->now, log->config.delete_retention_ms) : batch_horizon(batch);
    out->size = 0;
    if (pass_allocated(pass, buffer_reserve(&log->heap, out, batch_rewrite_bound(batch, count)))) {
        batch_rewrite(out->data, batch, (const struct record *)pass->kept.data, count, horizon);
        out->size = (size_t)batch_at(out->data).size;
        int32_t codec = count ? batch_codec(batch) : RETCON_UNCOMPRESSED;
        pass->status = log->resize_outline ? log->resize_outline(log, batch, out->data)
                                           : batch_compress(&log->heap, &log->codecs, codec, out);
    }
    return buffer_bytes(out);
}

/* False if the pass has failed, or if an index of `into` has overflowed. */
static bool clean_batch(struct pass *pass, struct batch *batch, const uint8_t *data_end,
                        struct segment *into)
{
    bool stamps = choose_records(pass, batch, data_end);
    size_t count = pass->kept.size / sizeof(struct record);
    pass->number += (size_t)batch->count;
    if (pass->status != RETCON_OK || (count == 0 && !header_stays(pass->log, batch))) {
        return pass->status == RETCON_OK;
    }
    retcon_bytes left = {batch->bytes, batch->size};
    if (stamps || count < (size_t)batch->count) {
        left = rebuild(pass, batch, count, stamps);
    }
    if (pass->status != RETCON_OK) {
        return false;
    }
    uint8_t *out = segment_reserve(&pass->log->heap, into, (size_t)left.size);
    if (!pass_allocated(pass, out)) {
        return false;
    }
    memcpy(out, left.data, (size_t)left.size);
    return log_commit_copied(pass->log, into);
}

/* ---- Which segments merge? ---- */

/* Kafka takes the last segment of the pass to reach as far as the first uncleanable one. */
static bool offsets_fit(const struct pass *pass, const struct segment *first,
                        const struct segment *joiner)
{
    int64_t end =
        joiner[1].base <= pass->mapped_to ? joiner[1].base : pass->schedule->first_uncleanable;
    return segment_size(joiner) == 0 || end - 1 - first->base <= INT32_MAX;
}

/* Neighbours merge while they fit one segment as they are before cleaning. Returns the index after
 * the group that begins at `first`. */
static size_t group_end(const struct pass *pass, size_t first)
{
    const struct config *config = &pass->log->config;
    int64_t bytes = 0;
    int64_t offset_index = 0;
    int64_t time_index = 0;
    size_t end = first;
    for (; pass->log->segments[end].base <= pass->mapped_to; end++) {
        const struct segment *segment = &pass->log->segments[end];
        bytes += segment_size(segment);
        offset_index += (int64_t)segment->offset_index.size;
        time_index += (int64_t)segment->time_index.size;
        if (end > first &&
            (bytes > config_segment_bytes(config) || offset_index > config->index_bytes ||
             time_index > config->index_bytes ||
             !offsets_fit(pass, &pass->log->segments[first], segment))) {
            break;
        }
    }
    return end;
}

/* Passes over superseded batches of one record, without waiting for their memory. */
static size_t skip_replaced(struct pass *pass, size_t at, size_t end)
{
    const uint16_t *sizes = (const uint16_t *)pass->sizes.data;
    size_t count = pass->fates ? 0 : pass->marks.size;
    size_t number = pass->number;
    while (at < end && number < count && pass->marks.data[number] == REPLACED && sizes[number]) {
        at += sizes[number++];
    }
    pass->number = number;
    return at;
}

static bool clean_segment(struct pass *pass, const struct segment *segment, struct segment *into)
{
    bool going = true;
    struct batch batch;
    for (size_t at = 0; going && batch_next(&segment->data, &at, &batch);) {
        const uint8_t *data_end = segment->data.data + segment->data.size;
        read_ahead(batch.bytes, batch.records_end, data_end);
        going = clean_batch(pass, &batch, data_end, into);
        at = skip_replaced(pass, at, segment->data.size);
    }
    into->modified_at = segment->modified_at;
    return going;
}

/* A group becomes one segment with its first base, even if nothing is left of it. */
static bool clean_next_group(struct pass *pass)
{
    const retcon_log *log = pass->log;
    size_t end = group_end(pass, pass->rewritten);
    struct segment merged =
        segment_new(log->segments[pass->rewritten].base, &log->config, log->now);
    bool going = pass_allocated(pass, buffer_reserve(&log->heap, &pass->output, sizeof merged));
    for (size_t i = pass->rewritten; going && i < end; i++) {
        going = clean_segment(pass, &log->segments[i], &merged);
    }
    if (!going) {
        segment_free(&log->heap, &merged);
        return false;
    }
    segment_seal(&merged);
    memcpy(buffer_take(&pass->output, sizeof merged), &merged, sizeof merged);
    pass->rewritten = end;
    return true;
}

/* ---- The pass ---- */

/* Rewrites the log from its very first segment, clean ones too, as far as the map reaches. False
 * with no bad status means that a merged segment overflowed its index, where Kafka's cleaner
 * throws. */
static bool run(struct pass *pass)
{
    const retcon_log *log = pass->log;
    if (pass_allocated(pass,
                       buffer_zeros(&log->heap, &pass->met, producers_count(&log->producers)))) {
        pass_map(pass);
    }
    pass->number = 0;
    for (size_t i = 0; i < pass->met.size; i++) {
        pass->met.data[i] = 0;
    }
    bool going = pass->status == RETCON_OK;
    while (going && log->segments[pass->rewritten].base <= pass->mapped_to) {
        going = clean_next_group(pass);
    }
    keymap_free(&log->heap, &pass->map);
    buffer_free(&log->heap, &pass->marks);
    buffer_free(&log->heap, &pass->sizes);
    buffer_free(&log->heap, &pass->met);
    buffer_free(&log->heap, &pass->unpacked);
    buffer_free(&log->heap, &pass->kept);
    buffer_free(&log->heap, &pass->rebuilt);
    return going;
}

static void discard_output(struct pass *pass)
{
    for (size_t at = 0; at < pass->output.size; at += sizeof(struct segment)) {
        segment_free(&pass->log->heap, (struct segment *)(pass->output.data + at));
    }
    buffer_free(&pass->log->heap, &pass->output);
}

retcon_status cleaner_dry_run(const retcon_log *log, const struct schedule *schedule,
                              struct dry_run *dry_run)
{
    struct pass pass = {.log = log, .schedule = schedule, .fates = dry_run->fates};
    dry_run->stuck_at = run(&pass) ? log->end : log->segments[pass.rewritten].base;
    dry_run->mapped_to = pass.mapped_to;
    discard_output(&pass);
    return pass.status;
}

retcon_status log_clean(retcon_log *log, bool force)
{
    struct schedule schedule = cleaner_schedule(log, force);
    if (!schedule.runs) {
        if (force) {
            log->checkpoint = NONE;
        }
        return RETCON_OK;
    }
    struct pass pass = {.log = log, .schedule = &schedule};
    bool finished = run(&pass);
    if (pass.status != RETCON_OK) {
        discard_output(&pass);
        return log_report(log, pass.status);
    }
    log_replace_prefix(log, pass.rewritten, (const struct segment *)pass.output.data,
                       pass.output.size / sizeof(struct segment));
    buffer_free(&log->heap, &pass.output);
    log->uncleanable = !finished;
    log->checkpoint = finished ? pass.mapped_to + 1 : schedule.first_dirty;
    return RETCON_OK;
}
