/* The rules of when a pass is due, and of how far it may go. */
#include "cleaner.h"

/* The cleaner stays out of the active segment, of the segment where an open transaction begins, and
 * of the first dirty segment that is too young; and of all that follow. */
static void find_uncleanable(const retcon_log *log, struct schedule *schedule)
{
    int64_t limit = log_active(log)->base;
    schedule->bound = BOUND_ACTIVE_SEGMENT;
    int64_t last_stable = log_last_stable(log);
    if (last_stable < limit) {
        limit = last_stable;
        schedule->bound = BOUND_OPEN_TRANSACTION;
    }
    int64_t lag = log->config.min_lag_ms;
    const struct segment *segment = &log->segments[log_find(log, schedule->first_dirty)];
    for (; lag > 0 && segment->base < limit; segment++) {
        if (segment_largest_timestamp(segment) > log->now - lag) {
            limit = segment->base;
            schedule->bound = BOUND_MIN_LAG;
            break;
        }
    }
    if (limit < schedule->first_dirty) {
        limit = schedule->first_dirty;
    }
    schedule->first_uncleanable = log->segments[log_find(log, limit)].base;
}

/* Dirty means not yet cleaned, whether or not anything there is superseded. A segment that the
 * first dirty offset splits counts on both sides. */
static void count_bytes(const retcon_log *log, struct schedule *schedule)
{
    for (size_t i = 0; i < log->count && log->segments[i].base < schedule->first_dirty; i++) {
        schedule->clean_bytes += segment_size(&log->segments[i]);
    }
    const struct segment *segment = &log->segments[log_find(log, schedule->first_dirty)];
    for (; segment->base < schedule->first_uncleanable; segment++) {
        schedule->dirty_bytes += segment_size(segment);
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
static enum decision decide(const retcon_log *log, const struct schedule *schedule,
                            double threshold)
{
    if (!log->config.compacts) {
        return SKIP_NOT_COMPACTED;
    }
    if (log->uncleanable) {
        return SKIP_UNCLEANABLE;
    }
    if (schedule->dirty_bytes == 0) {
        return SKIP_NOTHING_DIRTY;
    }
    if ((double)schedule->dirty_bytes / (double)(schedule->clean_bytes + schedule->dirty_bytes) >
        threshold) {
        return RUN_DIRTY_RATIO;
    }
    return is_overdue(log, schedule->first_dirty) ? RUN_MAX_LAG : SKIP_RATIO_TOO_LOW;
}

struct schedule cleaner_schedule(const retcon_log *log, bool force)
{
    struct schedule schedule = {.first_dirty = log->start};
    if (!force && log->checkpoint > log->start) {
        schedule.first_dirty = log->checkpoint;
    }
    find_uncleanable(log, &schedule);
    count_bytes(log, &schedule);
    schedule.decision = decide(log, &schedule, force ? 0 : log->config.min_dirty_ratio);
    schedule.runs = schedule.decision == RUN_DIRTY_RATIO || schedule.decision == RUN_MAX_LAG;
    return schedule;
}
