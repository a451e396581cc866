/* The rules of retention. It deletes whole segments, and only a prefix: each sweep stops at the
 * first segment that it may not take. */
#include "retention.h"

#include "roll.h"

#include <inttypes.h>

/* The active segment may go too, unless it is empty. */
static size_t deletable(const retcon_log *log)
{
    return segment_size(log_active(log)) > 0 ? log->count : log->count - 1;
}

static size_t sweep_below_start(const retcon_log *log)
{
    size_t gone = 0;
    while (gone + 1 < log->count && log->segments[gone + 1].base <= log->start) {
        gone++;
    }
    return gone;
}

/* retention.bytes is a floor: a segment goes only if the log is still that large without it. */
static size_t sweep_over_size(const retcon_log *log, size_t gone)
{
    if (log->config.retention_bytes < 0) {
        return gone;
    }
    int64_t left = log->bytes;
    for (size_t i = 0; i < gone; i++) {
        left -= segment_size(&log->segments[i]);
    }
    for (; gone < deletable(log); gone++) {
        left -= segment_size(&log->segments[gone]);
        if (left < log->config.retention_bytes) {
            break;
        }
    }
    return gone;
}

bool retention_has_expired(const retcon_log *log, int64_t timestamp)
{
    return log->config.retention_ms >= 0 && log->now - timestamp > log->config.retention_ms;
}

/* A segment is as old as its newest record. */
static size_t sweep_expired(const retcon_log *log, size_t gone)
{
    while (gone < deletable(log) &&
           retention_has_expired(log, segment_largest_timestamp(&log->segments[gone]))) {
        gone++;
    }
    return gone;
}

bool retention_is_stalled(const retcon_log *log)
{
    return log->uncleanable && log->config.compacts;
}

struct sweeps retention_plan(const retcon_log *log)
{
    struct sweeps sweeps = {0};
    if (retention_is_stalled(log)) {
        return sweeps;
    }
    sweeps.below_start = sweeps.over_size = sweeps.expired = sweep_below_start(log);
    if (log->config.deletes) {
        sweeps.over_size = sweep_over_size(log, sweeps.below_start);
        sweeps.expired = sweep_expired(log, sweeps.over_size);
    }
    return sweeps;
}

retcon_status log_retain(retcon_log *log)
{
    size_t gone = retention_plan(log).expired;
    if (gone == log->count) { /* a log always has an active segment */
        retcon_status status = log_roll(log);
        if (status != RETCON_OK) {
            return status;
        }
    }
    log_replace_prefix(log, gone, NULL, 0);
    log_raise_start(log, log->segments[0].base);
    return RETCON_OK;
}

/* The start moves at once, even into a batch. The segments below it wait for the next sweep. */
retcon_status log_delete_records(retcon_log *log, int64_t before)
{
    if (log->config.compacts && !log->config.deletes) {
        return refuse(&log->why, RETCON_POLICY_VIOLATION,
                      "cleanup.policy is compact without delete");
    }
    if (before < -1 || before > log->end) {
        return refuse(&log->why, RETCON_OUT_OF_RANGE,
                      "offset %" PRId64 " is not from 0 to %" PRId64, before, log->end);
    }
    log_raise_start(log, before == -1 ? log->end : before);
    return RETCON_OK;
}
