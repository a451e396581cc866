/* The rules of tiered storage: what is copied, when a local copy goes, and when a remote one. */
#include "tiers.h"

#include "roll.h"

static int64_t next_base(const retcon_log *log, size_t index)
{
    return index + 1 < log->count ? log->segments[index + 1].base : log->end;
}

static int64_t bytes_from(const retcon_log *log, size_t index)
{
    int64_t bytes = 0;
    for (; index < log->count; index++) {
        bytes += segment_size(&log->segments[index]);
    }
    return bytes;
}

static int64_t age(const retcon_log *log, const struct segment *segment)
{
    return log->now - segment_largest_timestamp(segment);
}

size_t tiers_first_local(const retcon_log *log)
{
    size_t index = 0;
    while (log->segments[index].evicted) {
        index++;
    }
    return index;
}

/* ---- Copying ---- */

/* Either lag releases a segment. One of -1 is the local limit, which may be no limit at all. */
static bool lag_has_passed(const retcon_log *log, const struct segment *segment, int64_t after)
{
    const struct config *config = &log->config;
    int64_t ms = config->copy_lag_ms < 0 ? config_local_ms(config) : config->copy_lag_ms;
    int64_t bytes =
        config->copy_lag_bytes < 0 ? config_local_bytes(config) : config->copy_lag_bytes;
    return ms == 0 || (ms > 0 && (age(log, segment) < 0 || age(log, segment) >= ms)) ||
           (bytes >= 0 && after >= bytes);
}

struct copy_plan tiers_copy_plan(const retcon_log *log)
{
    size_t first = log_find(log, log->last_copied < log->start ? log->start : log->last_copied + 1);
    if (!log->config.tiered || log->config.copy_disabled) {
        return (struct copy_plan){first, first, COPY_DISABLED};
    }
    int64_t after = bytes_from(log, first);
    for (size_t i = first; i + 1 < log->count; i++) {
        after -= segment_size(&log->segments[i]);
        if (next_base(log, i) > log_last_stable(log)) {
            return (struct copy_plan){first, i, COPY_OPEN_TRANSACTION};
        }
        if (!lag_has_passed(log, &log->segments[i], after)) {
            return (struct copy_plan){first, i, COPY_LAG};
        }
    }
    return (struct copy_plan){first, log->count - 1, COPY_ACTIVE_SEGMENT};
}

void tiers_copy(retcon_log *log)
{
    struct copy_plan plan = tiers_copy_plan(log);
    for (size_t i = plan.first; i < plan.end; i++) {
        log->segments[i].remote = true;
        log->last_copied = next_base(log, i) - 1;
    }
}

/* ---- Retention ---- */

/* Takes local copies while they are older than `ms`, or leave at least `bytes`. An active segment
 * that is so is rolled, to be copied. Once copying is disabled, nothing waits for it. */
static size_t sweep_local(const retcon_log *log, size_t at, int64_t ms, int64_t bytes, bool *rolls)
{
    for (int64_t left = bytes_from(log, at); at < log->count; at++) {
        const struct segment *segment = &log->segments[at];
        bool is_last = at + 1 == log->count;
        left -= segment_size(segment);
        bool is_past = (ms >= 0 && age(log, segment) > ms) || (bytes >= 0 && left >= bytes);
        if (!is_past || (is_last && segment_size(segment) == 0)) {
            break;
        }
        bool is_trimmed = (!is_last || *rolls) && next_base(log, at) <= log->start;
        *rolls |= is_last;
        if (!segment->remote && !is_trimmed && !log->config.copy_disabled) {
            break;
        }
    }
    return at;
}

/* Once copying is disabled, the start follows the local tier. So an expired local segment must wait
 * for the segments before this index that are only remote. Kafka deletes those, however young. */
static bool waits_for_remote(const retcon_log *log, size_t index)
{
    if (!log->config.copy_disabled || log->bugs & BUG_LOCAL_EXPIRY_SKIPS_REMOTE) {
        return false;
    }
    for (size_t i = log_find(log, log->start); i < index; i++) {
        if (!retention_has_expired(log, segment_largest_timestamp(&log->segments[i]))) {
            return log->segments[index - 1].evicted;
        }
    }
    return false;
}

static void plan_local(const retcon_log *log, struct tier_plan *plan)
{
    const struct config *config = &log->config;
    size_t at = tiers_first_local(log);
    while (at + 1 < log->count && next_base(log, at) <= log->local_start) {
        at++;
    }
    plan->local = (struct sweeps){at, at, at};
    if (config->deletes || !config->copy_disabled) {
        at = sweep_local(log, at, NONE, config_local_bytes(config), &plan->rolls);
        plan->local.over_size = at;
        int64_t ms = waits_for_remote(log, at) ? NONE : config_local_ms(config);
        plan->local.expired = sweep_local(log, at, ms, NONE, &plan->rolls);
    }
    at = plan->local.expired;
    if (config->copy_disabled && at > tiers_first_local(log) &&
        next_base(log, at - 1) > plan->start) {
        plan->start = next_base(log, at - 1);
    }
}

/* The bytes above retention.bytes, with each segment counted once. */
static int64_t excess_bytes(const retcon_log *log, size_t first_local)
{
    int64_t bytes = 0;
    for (size_t i = 0; i < log->count; i++) {
        const struct segment *segment = &log->segments[i];
        if (segment->remote || (i >= first_local && segment->base > log->last_copied)) {
            bytes += segment_size(segment);
        }
    }
    return log->config.retention_bytes < 0 ? 0 : bytes - log->config.retention_bytes;
}

/* Kafka's remote tier does not look at cleanup.policy. */
bool tiers_apply_limits(const retcon_log *log)
{
    return log->config.deletes || log->bugs & BUG_REMOTE_IGNORES_POLICY;
}

static bool is_past_limits(const retcon_log *log, const struct segment *segment, int64_t excess)
{
    return retention_has_expired(log, segment_largest_timestamp(segment)) ||
           (excess > 0 && excess >= segment_size(segment));
}

/* Each segment that goes lowers the excess. In Kafka, one that is below the start does not. */
static void plan_remote(const retcon_log *log, struct tier_plan *plan)
{
    int64_t excess = excess_bytes(log, plan->local.expired);
    for (size_t i = 0; i < log->count; i++) {
        const struct segment *segment = &log->segments[i];
        if (segment->remote && next_base(log, i) > plan->start) {
            if (!tiers_apply_limits(log) || !is_past_limits(log, segment, excess)) {
                return;
            }
            excess -= segment_size(segment);
            plan->start = next_base(log, i);
        } else if (segment->remote && !(log->bugs & BUG_TRIMMED_BYTES_COUNT)) {
            excess -= segment_size(segment);
        }
        plan->remote = i + 1;
    }
}

struct tier_plan tiers_retention_plan(const retcon_log *log)
{
    struct tier_plan plan = {.start = log->start};
    plan_local(log, &plan);
    plan_remote(log, &plan);
    return plan;
}

/* What neither tier holds then is always a prefix. */
static void drop_copies(retcon_log *log, size_t local, size_t remote)
{
    size_t gone = 0;
    for (size_t i = 0; i < log->count; i++) {
        struct segment *segment = &log->segments[i];
        segment->evicted |= i < local;
        segment->remote &= i >= remote;
        gone += segment->evicted && !segment->remote;
    }
    log_replace_prefix(log, gone, NULL, 0);
}

retcon_status tiers_retain(retcon_log *log)
{
    struct tier_plan plan = tiers_retention_plan(log);
    retcon_status status = plan.rolls ? log_roll(log) : RETCON_OK;
    if (status != RETCON_OK) {
        return status;
    }
    int64_t first_kept = log->segments[plan.local.expired].base;
    if (plan.local.expired > tiers_first_local(log) && first_kept > log->local_start) {
        log->local_start = first_kept;
    }
    if (plan.start > log->start) {
        log_raise_start(log, plan.start);
    }
    drop_copies(log, plan.local.expired, plan.remote);
    return RETCON_OK;
}

retcon_status tiers_configure(retcon_log *log, const struct config *next)
{
    if (next->tiered && !log->config.tiered && log->last_copied != NONE) {
        return refuse(&log->why, RETCON_UNSUPPORTED,
                      "the reference does not tier a log again once its copies were deleted");
    }
    if (log->config.tiered && !next->tiered) {
        log_raise_start(log, log->local_start);
        drop_copies(log, 0, log->count);
    }
    log->config = *next;
    /* The local start did not follow the start while tiering was off. Kafka leaves it behind. */
    if (!(log->bugs & BUG_STALE_LOCAL_START)) {
        log_raise_start(log, log->start);
    }
    return RETCON_OK;
}
