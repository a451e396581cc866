/* The part of `inspect` that says what would go and what would stay. It decides nothing: it asks
 * cleaner.c and retention.c, and puts their answers into words. */
#include "inspect.h"
#include "tiers.h"

/* ---- The cleaner ---- */

static const char *const decisions[] = {
    [SKIP_NOT_COMPACTED] = "not-compacted", [SKIP_UNCLEANABLE] = "uncleanable",
    [SKIP_NOTHING_DIRTY] = "nothing-dirty", [SKIP_RATIO_TOO_LOW] = "ratio-too-low",
    [RUN_DIRTY_RATIO] = "dirty-ratio",      [RUN_MAX_LAG] = "max-lag",
};
static const char *const bounds[] = {
    [BOUND_ACTIVE_SEGMENT] = "active-segment",
    [BOUND_OPEN_TRANSACTION] = "open-transaction",
    [BOUND_MIN_LAG] = "min-lag",
};
static const char *const kinds[] = {
    [DROP_SUPERSEDED] = "superseded", [DROP_TOMBSTONE] = "tombstone", [DROP_ABORTED] = "aborted",
    [DROP_KEYLESS] = "keyless",       [DROP_MARKER] = "marker",
};

/* A record that compaction may remove. */
struct candidate {
    int64_t offset;
    int64_t at; /* the offset that a pass must reach for that: its own, or its successor's */
    int64_t horizon;
    enum fate fate;
};

static const char *reason_kept(const retcon_log *log, const struct schedule *schedule,
                               const struct dry_run *dry_run, const struct candidate *record)
{
    if (schedule->decision == SKIP_NOT_COMPACTED || schedule->decision == SKIP_UNCLEANABLE) {
        return decisions[schedule->decision];
    }
    if (record->at >= schedule->first_uncleanable) {
        return bounds[record->at >= log_active(log)->base ? BOUND_ACTIVE_SEGMENT : schedule->bound];
    }
    if (record->horizon > log->now) {
        return "horizon";
    }
    if (!schedule->runs) {
        return "not-due";
    }
    if (record->offset >= dry_run->stuck_at) {
        return decisions[SKIP_UNCLEANABLE];
    }
    if (record->at > dry_run->mapped_to) {
        return "map-full";
    }
    return record->fate == KEEP_FOR_TRANSACTION ? "transaction-data" : "no-horizon";
}

struct reason cleaner_reason(const retcon_log *log, const struct schedule *schedule,
                             const struct dry_run *dry_run, const struct record_info *info,
                             size_t number)
{
    int64_t offset = info->offset;
    struct candidate record = {offset, offset, NONE, KEEP};
    if (schedule->runs && offset < dry_run->stuck_at) {
        record.fate = dry_run->fates[number];
    }
    enum fate kind = fate_keeps(record.fate) ? info->kind : record.fate;
    if (kind == KEEP || offset < log->start) {
        return (struct reason){0};
    }
    if (kind == DROP_SUPERSEDED) {
        record.at = info->successor;
    } else if (kind == DROP_TOMBSTONE || kind == DROP_MARKER) {
        record.horizon = info->horizon;
    }
    const char *held =
        fate_keeps(record.fate) ? reason_kept(log, schedule, dry_run, &record) : NULL;
    return (struct reason){kinds[kind], held, kind, record.at};
}

void put_cleaner_fate(struct json *json, const struct record_info *info, struct reason reason)
{
    json_number(json, "offset", info->offset);
    json_word(json, "is", reason.is);
    if (reason.kind == DROP_SUPERSEDED) {
        json_number(json, "by", info->successor);
    } else if (reason.kind == DROP_TOMBSTONE || reason.kind == DROP_MARKER) {
        json_number_or_null(json, "horizon", info->horizon);
    }
    if (reason.held) {
        json_word(json, "held", reason.held);
        json_number(json, "at", reason.at);
    }
}

void put_schedule(struct json *json, const struct schedule *schedule)
{
    json_word(json, "decision", decisions[schedule->decision]);
    json_flag(json, "runs", schedule->runs);
    json_number(json, "first_dirty", schedule->first_dirty);
    json_number(json, "first_uncleanable", schedule->first_uncleanable);
    json_word(json, "bound", bounds[schedule->bound]);
    json_number(json, "clean_bytes", schedule->clean_bytes);
    json_number(json, "dirty_bytes", schedule->dirty_bytes);
}

retcon_status report_cleaner(const struct report *report, const char *name, bool force)
{
    const retcon_log *log = report->log;
    struct schedule schedule = cleaner_schedule(log, force);
    struct buffer fates = {0}; /* zero is KEEP */
    if (!buffer_zeros(&log->heap, &fates, report->count)) {
        return RETCON_NO_MEMORY;
    }
    struct dry_run dry_run = {.fates = fates.data};
    retcon_status status = schedule.runs ? cleaner_dry_run(log, &schedule, &dry_run) : RETCON_OK;
    json_begin(report->json, name, "{");
    put_schedule(report->json, &schedule);
    json_begin(report->json, "fates", "[");
    for (size_t i = 0; i < report->count; i++) {
        struct reason reason = cleaner_reason(log, &schedule, &dry_run, &report->records[i], i);
        if (reason.is) {
            json_begin(report->json, NULL, "{");
            put_cleaner_fate(report->json, &report->records[i], reason);
            json_put(report->json, "}");
        }
    }
    json_put(report->json, "]}");
    buffer_free(&log->heap, &fates);
    return status;
}

/* ---- Retention ---- */

static bool limits_apply(const retcon_log *log)
{
    return log->config.tiered ? tiers_apply_limits(log) : log->config.deletes;
}

static const char *retention_decision(const retcon_log *log)
{
    if (retention_is_stalled(log)) {
        return decisions[SKIP_UNCLEANABLE];
    }
    return limits_apply(log) ? "delete" : "not-deleting";
}

struct reason retention_reason(const retcon_log *log, struct sweeps sweeps,
                               const struct record_info *info)
{
    const struct segment *segment = &log->segments[info->segment];
    const char *kind = "expired";
    const char *held = NULL;
    if (info->segment < sweeps.over_size) {
        kind = info->segment < sweeps.below_start ? "deleted" : "over-size";
    } else if (info->segment < sweeps.expired) { /* a tiered log takes both limits in one sweep */
        kind = retention_has_expired(log, segment_largest_timestamp(segment)) ? kind : "over-size";
    } else if (info->offset < log->start) {
        kind = "deleted";
        held = retention_is_stalled(log) ? retention_decision(log) : "shared-segment";
    } else if (info->timestamp < 0 || !retention_has_expired(log, info->timestamp)) {
        kind = NULL;
    } else if (retention_is_stalled(log) || !limits_apply(log)) {
        held = retention_decision(log);
    } else {
        bool expired = retention_has_expired(log, segment_largest_timestamp(segment));
        held = log->config.tiered && !segment->remote ? "not-copied" : "earlier-segment";
        held = expired ? held : "newer-record";
    }
    return (struct reason){.is = kind, .held = held};
}

void put_retention_fate(struct json *json, const retcon_log *log, const struct record_info *info,
                        struct reason reason)
{
    json_number(json, "offset", info->offset);
    json_word(json, "is", reason.is);
    json_number(json, "segment", log->segments[info->segment].base);
    if (reason.held) {
        json_word(json, "held", reason.held);
    }
}

void put_sweeps(struct json *json, const retcon_log *log, struct sweeps sweeps)
{
    json_word(json, "decision", retention_decision(log));
    json_number(json, "bytes", log->bytes);
    json_number(json, "first_kept",
                sweeps.expired < log->count ? log->segments[sweeps.expired].base : log->end);
}

/* The segments of a tiered log that would then lie below its start, whichever tier holds them. */
static struct sweeps tiered_sweeps(const retcon_log *log)
{
    struct tier_plan plan = tiers_retention_plan(log);
    size_t below_start = log_find(log, log->start);
    bool takes_all = plan.local.expired == log->count;
    return (struct sweeps){below_start, below_start,
                           takes_all ? log->count : log_find(log, plan.start)};
}

void report_retention(const struct report *report)
{
    const retcon_log *log = report->log;
    struct sweeps sweeps = log->config.tiered ? tiered_sweeps(log) : retention_plan(log);
    json_begin(report->json, "retain", "{");
    put_sweeps(report->json, log, sweeps);
    json_begin(report->json, "fates", "[");
    for (size_t i = 0; i < report->count; i++) {
        struct reason reason = retention_reason(log, sweeps, &report->records[i]);
        if (reason.is) {
            json_begin(report->json, NULL, "{");
            put_retention_fate(report->json, log, &report->records[i], reason);
            json_put(report->json, "}");
        }
    }
    json_put(report->json, "]}");
}
