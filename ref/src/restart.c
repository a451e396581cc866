/* What closing and reopening the log changes. No record, offset or checkpoint is lost.
 * The active segment is opened anew. */
#include "tiers.h"

static retcon_status index_overflow(retcon_log *log)
{
    return refuse(&log->why, RETCON_INTERNAL,
                  "the active segment's index exceeds segment.index.bytes: Kafka would not start");
}

/* After a crash, the active segment's indexes are rebuilt, under the settings now in force. */
static retcon_status recover(retcon_log *log, struct segment *into)
{
    const struct segment *active = log_active(log);
    *into = segment_new(active->base, &log->config, active->modified_at);
    struct batch batch;
    for (size_t at = 0; batch_next(&active->data, &at, &batch);) {
        uint8_t *out = segment_reserve(&log->heap, into, (size_t)batch.size);
        if (out) {
            memcpy(out, batch.bytes, (size_t)batch.size);
        }
        if (!out || !log_commit_copied(log, into)) {
            segment_free(&log->heap, into);
            return out ? index_overflow(log) : out_of_memory(log);
        }
    }
    return RETCON_OK;
}

/* Kafka snapshots its producers at each roll and at a clean shutdown, and on loading throws away
 * the snapshots that are not above the start offset. */
static void forget_producers_below_start(retcon_log *log, bool crash)
{
    const struct segment *active = log_active(log);
    if (log->start == log->end) {
        producers_forget(&log->producers, log->end);
    } else if (crash && log->start >= active->base) {
        producers_forget(&log->producers, active->base);
        struct batch batch;
        for (size_t at = 0; batch_next(&active->data, &at, &batch);) {
            producers_observe(&log->producers, &batch, log->now);
        }
    }
}

retcon_status log_restart(retcon_log *log, bool crash)
{
    struct segment reopened = *log_active(log);
    if (crash) {
        retcon_status status = recover(log, &reopened);
        if (status != RETCON_OK) {
            return status;
        }
        segment_free(&log->heap, log_active(log));
    }
    segment_seal(&reopened);
    bool overflows = (int64_t)reopened.offset_index.size > log->config.index_bytes ||
                     (int64_t)reopened.time_index.size > log->config.index_bytes;
    if (!crash && overflows && log->bugs & BUG_INDEX_OVERFLOW_IS_FATAL) {
        return index_overflow(log);
    }
    reopened.opened_at = log->now;
    reopened.unindexed_bytes = 0;
    reopened.index_bytes = log->config.index_bytes;
    reopened.index_interval = log->config.index_interval;
    *log_active(log) = reopened;
    if (log->bugs & BUG_RESTART_FORGETS_PRODUCERS) {
        forget_producers_below_start(log, crash);
    }
    log->uncleanable = false;
    int64_t first_local = log->segments[tiers_first_local(log)].base;
    log->local_start = first_local > log->start ? first_local : log->start;
    return RETCON_OK;
}
