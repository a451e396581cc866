/* The rules of compaction, in the order in which they apply: whether a pass is due, which records
 * it maps, which it keeps, which batches it keeps, and which segments it merges. */
#include "cleaner.h"

#include "keymap.h"

/* ---- Is a pass due? ---- */

/* The cleaner stays out of the active segment, of the segment where an open transaction begins, and
 * of the first dirty segment that is too young; and of all that follow. */
static void find_uncleanable(const retcon_log *log, struct look *look)
{
    int64_t limit = log_active(log)->base;
    look->bound = BOUND_ACTIVE_SEGMENT;
    int64_t last_stable = log_last_stable(log);
    if (last_stable < limit) {
        limit = last_stable;
        look->bound = BOUND_OPEN_TRANSACTION;
    }
    int64_t lag = log->config.min_lag_ms;
    const struct segment *segment = &log->segments[log_find(log, look->first_dirty)];
    for (; lag > 0 && segment->base < limit; segment++) {
        if (segment_largest_timestamp(segment) > log->now - lag) {
            limit = segment->base;
            look->bound = BOUND_MIN_LAG;
            break;
        }
    }
    if (limit < look->first_dirty) {
        limit = look->first_dirty;
    }
    look->first_uncleanable = log->segments[log_find(log, limit)].base;
}

/* Dirty means not yet cleaned, whether or not anything there is superseded. A segment that the
 * first dirty offset splits counts on both sides. */
static void weigh(const retcon_log *log, struct look *look)
{
    for (size_t i = 0; i < log->count && log->segments[i].base < look->first_dirty; i++) {
        look->clean_bytes += segment_size(&log->segments[i]);
    }
    const struct segment *segment = &log->segments[log_find(log, look->first_dirty)];
    for (; segment->base < look->first_uncleanable; segment++) {
        look->dirty_bytes += segment_size(segment);
    }
}

/* Has a closed dirty segment, cleanable or not, waited past max.compaction.lag.ms? */
static bool is_overdue(const retcon_log *log, int64_t first_dirty)
{
    for (size_t i = log_find(log, first_dirty); i + 1 < log->count; i++) {
        int64_t first = segment_first_timestamp(&log->segments[i]);
        if (first > 0 && first < log->now - log->config.max_lag_ms) {
            return true;
        }
    }
    return false;
}

/* Expired tombstones play no part here: on an idle log they stay for ever. */
static enum decision decide(const retcon_log *log, const struct look *look, double threshold)
{
    if (!log->config.compacts) {
        return SKIP_NOT_COMPACTED;
    }
    if (log->uncleanable) {
        return SKIP_UNCLEANABLE;
    }
    if (look->dirty_bytes == 0) {
        return SKIP_NOTHING_DIRTY;
    }
    if ((double)look->dirty_bytes / (double)(look->clean_bytes + look->dirty_bytes) > threshold) {
        return RUN_DIRTY_RATIO;
    }
    return is_overdue(log, look->first_dirty) ? RUN_MAX_LAG : SKIP_RATIO_TOO_LOW;
}

struct look cleaner_look(const retcon_log *log, bool force)
{
    struct look look = {.first_dirty = log->start};
    if (!force && log->checkpoint > log->start) {
        look.first_dirty = log->checkpoint;
    }
    find_uncleanable(log, &look);
    weigh(log, &look);
    look.decision = decide(log, &look, force ? 0 : log->config.min_dirty_ratio);
    look.runs = look.decision == RUN_DIRTY_RATIO || look.decision == RUN_MAX_LAG;
    return look;
}

/* ---- The map ---- */

/* A pass builds new segments beside the log, which it does not change. */
struct pass {
    const retcon_log *log;
    struct keymap map;
    int64_t mapped_to;
    struct buffer met;    /* by producer: has the pass met a batch of its transaction? */
    struct buffer kept;   /* the struct records that stay in the batch at hand */
    struct buffer output; /* of struct segment */
    size_t rewritten;     /* how many of the log's segments the output replaces */
    uint8_t *fates;       /* only in a rehearsal */
};

enum progress { DONE, FULL, NO_MEMORY };

/* Once the map is full it takes no more offsets, not even for a key that it holds. */
static enum progress map_batch(struct pass *pass, const struct batch *batch, int64_t first_dirty)
{
    const retcon_log *log = pass->log;
    if (batch_is_marker(batch) || producers_aborted(&log->producers, batch, log->start)) {
        return DONE;
    }
    for (struct record record = {0}; record_next(batch, &record);) {
        if (record.key.size == RETCON_NULL || record.offset < first_dirty) {
            continue;
        }
        if (keymap_is_full(&pass->map)) {
            return FULL;
        }
        if (!keymap_put(&log->heap, &pass->map, record.key, record.offset)) {
            return NO_MEMORY;
        }
        pass->mapped_to = record.offset;
    }
    return DONE;
}

static enum progress map_dirty_segments(struct pass *pass, const struct look *look)
{
    const struct segment *segment = &pass->log->segments[log_find(pass->log, look->first_dirty)];
    for (; segment->base < look->first_uncleanable; segment++) {
        struct batch batch;
        for (size_t at = 0; batch_next(&segment->data, &at, &batch);) {
            enum progress progress = map_batch(pass, &batch, look->first_dirty);
            if (progress != DONE) {
                return progress;
            }
            pass->mapped_to = batch.last;
        }
        pass->mapped_to = segment[1].base - 1;
    }
    return DONE;
}

/* ---- Which records stay? ---- */

static bool is_past_horizon(const struct pass *pass, const struct batch *batch)
{
    return batch_horizon(batch) != NONE && batch_horizon(batch) <= pass->log->now;
}

/* A marker outlives every batch of its transaction, bare headers too, and then waits out a horizon
 * as a tombstone does. */
static enum fate marker_fate(const struct pass *pass, const struct batch *batch)
{
    if (pass->met.data[batch->producer]) {
        return KEEP_FOR_TRANSACTION;
    }
    return is_past_horizon(pass, batch) ? DROP_MARKER : KEEP;
}

static enum fate record_fate(const struct pass *pass, const struct batch *batch,
                             const struct record *record)
{
    if (batch_is_marker(batch)) {
        return marker_fate(pass, batch);
    }
    if (producers_aborted(&pass->log->producers, batch, pass->log->start)) {
        return DROP_ABORTED;
    }
    if (record->offset > pass->mapped_to) {
        return KEEP;
    }
    if (record->key.size == RETCON_NULL) {
        return DROP_KEYLESS;
    }
    if (keymap_later(&pass->map, record->key, record->offset) != NONE) {
        return DROP_SUPERSEDED;
    }
    if (record->value.size == RETCON_NULL && is_past_horizon(pass, batch)) {
        return DROP_TOMBSTONE;
    }
    return KEEP;
}

/* ---- Which batches stay? ---- */

/* An abort marker waits only for batches that Kafka knows to be aborted. */
static void meet(struct pass *pass, const struct batch *batch)
{
    const struct producers *producers = &pass->log->producers;
    if (batch->producer != NONE && !batch_is_marker(batch) &&
        (!producer_of(producers, batch->producer)->aborted ||
         producers_aborted(producers, batch, pass->log->start))) {
        pass->met.data[batch->producer] = true;
    }
}

/* An emptied batch leaves its header if that records the log's end, or a producer's state. */
static bool header_stays(const retcon_log *log, const struct batch *batch)
{
    return batch->last + 1 == log->end || producers_need(&log->producers, batch, log->now);
}

/* The first pass that keeps a tombstone gives its batch a horizon, which never moves. That goes for
 * a tombstone beyond the map too, though the value that it deletes is still there. */
static bool needs_horizon(const struct batch *batch, const struct record *record, enum fate fate)
{
    if (batch_horizon(batch) != NONE) {
        return false;
    }
    return batch_is_marker(batch) ? fate == KEEP : record->value.size == RETCON_NULL;
}

static enum progress clean_batch(struct pass *pass, const struct batch *batch, struct segment *into)
{
    const retcon_log *log = pass->log;
    int64_t horizon = batch_horizon(batch);
    bool changed = false;
    meet(pass, batch);
    pass->kept.size = 0;
    for (struct record record = {0}; record_next(batch, &record);) {
        enum fate fate = record_fate(pass, batch, &record);
        if (pass->fates) {
            pass->fates[record.offset - log->segments[0].base] = (uint8_t)fate;
        }
        if (!fate_keeps(fate)) {
            changed = true;
            continue;
        }
        if (needs_horizon(batch, &record, fate)) {
            horizon = wrapping_add(log->now, log->config.delete_retention_ms);
            changed = true;
        }
        if (!buffer_add(&log->heap, &pass->kept, &record, sizeof record)) {
            return NO_MEMORY;
        }
    }
    size_t count = pass->kept.size / sizeof(struct record);
    if (count == 0 && !header_stays(log, batch)) {
        return DONE;
    }
    uint8_t *out = segment_reserve(&log->heap, into, batch_rewrite_bound(batch, count));
    if (!out) {
        return NO_MEMORY;
    }
    if (changed) {
        batch_rewrite(out, batch, (const struct record *)pass->kept.data, count, horizon);
    } else {
        memcpy(out, batch->bytes, (size_t)batch->size);
    }
    return segment_commit(into) ? DONE : FULL;
}

/* ---- Which segments merge? ---- */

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
             time_index > config->index_bytes)) {
            break;
        }
    }
    return end;
}

static enum progress clean_segment(struct pass *pass, const struct segment *segment,
                                   struct segment *into)
{
    enum progress progress = DONE;
    struct batch batch;
    for (size_t at = 0; progress == DONE && batch_next(&segment->data, &at, &batch);) {
        progress = clean_batch(pass, &batch, into);
    }
    into->modified_at = segment->modified_at;
    return progress;
}

/* A group becomes one segment with its first base, even if nothing is left of it. */
static enum progress clean_next_group(struct pass *pass)
{
    const retcon_log *log = pass->log;
    size_t end = group_end(pass, pass->rewritten);
    struct segment merged =
        segment_new(log->segments[pass->rewritten].base, &log->config, log->now);
    enum progress progress =
        buffer_reserve(&log->heap, &pass->output, sizeof merged) ? DONE : NO_MEMORY;
    for (size_t i = pass->rewritten; progress == DONE && i < end; i++) {
        progress = clean_segment(pass, &log->segments[i], &merged);
    }
    if (progress != DONE) {
        segment_free(&log->heap, &merged);
        return progress;
    }
    segment_seal(&merged);
    memcpy(buffer_take(&pass->output, sizeof merged), &merged, sizeof merged);
    pass->rewritten = end;
    return DONE;
}

/* ---- The pass ---- */

/* Rewrites the log from its very first segment, clean ones too, as far as the map reaches. FULL
 * means that a merged segment overflowed its index, where Kafka's cleaner throws. */
static enum progress run(struct pass *pass, const struct look *look)
{
    const retcon_log *log = pass->log;
    enum progress progress = DONE;
    if (!buffer_zeros(&log->heap, &pass->met, (size_t)producers_count(&log->producers)) ||
        !keymap_open(&log->heap, &pass->map, log->config.map_keys, look->first_dirty,
                     look->first_uncleanable) ||
        map_dirty_segments(pass, look) == NO_MEMORY || !keymap_flush(&log->heap, &pass->map)) {
        progress = NO_MEMORY;
    }
    while (progress == DONE && log->segments[pass->rewritten].base <= pass->mapped_to) {
        progress = clean_next_group(pass);
    }
    keymap_free(&log->heap, &pass->map);
    buffer_free(&log->heap, &pass->met);
    buffer_free(&log->heap, &pass->kept);
    return progress;
}

static void discard_output(struct pass *pass)
{
    for (size_t at = 0; at < pass->output.size; at += sizeof(struct segment)) {
        segment_free(&pass->log->heap, (struct segment *)(pass->output.data + at));
    }
    buffer_free(&pass->log->heap, &pass->output);
}

bool cleaner_rehearse(const retcon_log *log, const struct look *look, struct rehearsal *rehearsal)
{
    struct pass pass = {.log = log, .fates = rehearsal->fates};
    enum progress progress = run(&pass, look);
    rehearsal->mapped_to = pass.mapped_to;
    rehearsal->stuck_at = progress == FULL ? log->segments[pass.rewritten].base : log->end;
    discard_output(&pass);
    return progress != NO_MEMORY;
}

retcon_status log_clean(retcon_log *log, bool force)
{
    struct look look = cleaner_look(log, force);
    if (!look.runs) {
        if (force) {
            log->checkpoint = NONE;
        }
        return RETCON_OK;
    }
    struct pass pass = {.log = log};
    enum progress progress = run(&pass, &look);
    if (progress == NO_MEMORY) {
        discard_output(&pass);
        return out_of_memory(log);
    }
    log_replace_prefix(log, pass.rewritten, (const struct segment *)pass.output.data,
                       pass.output.size / sizeof(struct segment));
    buffer_free(&log->heap, &pass.output);
    log->uncleanable = progress == FULL;
    log->checkpoint = log->uncleanable ? look.first_dirty : pass.mapped_to + 1;
    return RETCON_OK;
}
