/* The `inspect` reply of docs/inspect.md. It decides nothing: it asks cleaner.c and retention.c
 * what they would do, and puts their answers into words. */
#include "cleaner.h"
#include "keymap.h"
#include "retention.h"
#include "roll.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

/* ---- JSON ---- */

struct report {
    retcon_log *log;
    bool failed;         /* memory ran out; checked once, at the end */
    struct keymap keys;  /* of the whole log, cleanable or not */
    struct buffer fates; /* by offset from the first segment's base */
};

static void put(struct report *report, const char *format, ...) PRINTF_LIKE(2, 3);
static void put(struct report *report, const char *format, ...)
{
    char text[64]; /* holds any one name or value */
    va_list arguments;
    va_start(arguments, format);
    int size = vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    report->failed |= !buffer_add(&report->log->heap, &report->log->reply, text, (size_t)size);
}

/* Begins a member of an object or, without a name, an item of a list. */
static void begin(struct report *report, const char *name, const char *opening)
{
    const struct buffer *text = &report->log->reply;
    if (text->size > 0 && !strchr("{[", text->data[text->size - 1])) {
        put(report, ",");
    }
    if (name) {
        put(report, "\"%s\":", name);
    }
    put(report, "%s", opening);
}

static void number(struct report *report, const char *name, int64_t value)
{
    begin(report, name, "");
    put(report, "%" PRId64, value);
}

static void number_or_null(struct report *report, const char *name, int64_t value)
{
    if (value == NONE) {
        begin(report, name, "null");
    } else {
        number(report, name, value);
    }
}

static void word(struct report *report, const char *name, const char *value)
{
    begin(report, name, "\"");
    put(report, "%s\"", value);
}

static void flag(struct report *report, const char *name, bool value)
{
    begin(report, name, value ? "true" : "false");
}

/* ---- Every record in turn; starts as all zeros ---- */

struct walk {
    size_t segment;
    size_t position;
    struct batch batch;
    struct record record;
};

static bool walk_next(const retcon_log *log, struct walk *walk)
{
    while (!walk->batch.bytes || !record_next(&walk->batch, &walk->record)) {
        while (!batch_next(&log->segments[walk->segment].data, &walk->position, &walk->batch)) {
            if (++walk->segment == log->count) {
                return false;
            }
            walk->position = 0;
        }
        walk->record = (struct record){0};
    }
    return true;
}

/* ---- Settings and segments ---- */

static void put_settings(struct report *report, const struct config *config)
{
    begin(report, "settings", "{");
    number(report, "segment.bytes", config_segment_bytes(config));
    number(report, "segment.ms", config->segment_ms);
    number(report, "retention.ms", config->retention_ms);
    number(report, "retention.bytes", config->retention_bytes);
    number(report, "delete.retention.ms", config->delete_retention_ms);
    number(report, "min.compaction.lag.ms", config->min_lag_ms);
    number(report, "max.compaction.lag.ms", config->max_lag_ms);
    begin(report, "min.cleanable.dirty.ratio", "");
    put(report, "%.17g}", config->min_dirty_ratio);
}

static void put_batch(struct report *report, const struct batch *batch)
{
    begin(report, NULL, "{");
    number(report, "base", batch->base);
    number(report, "last", batch->last);
    number(report, "bytes", batch->size);
    number(report, "max_timestamp", batch->max_timestamp);
    number_or_null(report, "horizon", batch_horizon(batch));
    number_or_null(report, "producer", batch->producer);
    if (batch->producer == NONE) {
        begin(report, "txn", "null");
    } else {
        const struct producer *producer = producer_of(&report->log->producers, batch->producer);
        const char *outcome = producer->aborted ? "aborted" : "committed";
        word(report, "txn", producer->marker == NONE ? "open" : outcome);
    }
    flag(report, "marker", batch_is_marker(batch));
    begin(report, "offsets", "[");
    for (struct record record = {0}; record_next(batch, &record);) {
        number(report, NULL, record.offset);
    }
    put(report, "]}");
}

static void put_segment(struct report *report, const struct segment *segment)
{
    begin(report, NULL, "{");
    number(report, "base", segment->base);
    number(report, "bytes", segment_size(segment));
    number(report, "largest_timestamp", segment_largest_timestamp(segment));
    flag(report, "timestamped", segment->max_timestamp >= 0);
    begin(report, "batches", "[");
    struct batch batch;
    for (size_t at = 0; batch_next(&segment->data, &at, &batch);) {
        put_batch(report, &batch);
    }
    put(report, "]}");
}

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

static int64_t successor_of(const struct report *report, const struct record *record)
{
    return keymap_later(&report->keys, record->key, record->offset);
}

static bool map_keys(struct report *report)
{
    const retcon_log *log = report->log;
    struct keymap *keys = &report->keys;
    bool enough = keymap_open(&log->heap, keys, INT64_MAX, log->segments[0].base, log->end);
    for (struct walk walk = {0}; enough && walk_next(log, &walk);) {
        if (walk.record.key.size != RETCON_NULL && !batch_is_marker(&walk.batch) &&
            !producers_aborted(&log->producers, &walk.batch, log->start)) {
            enough = keymap_put(&log->heap, keys, walk.record.key, walk.record.offset);
        }
    }
    return enough && keymap_flush(&log->heap, keys);
}

/* The rule under which the record would go if nothing held it; KEEP if there is none. */
static enum fate kind_of(const struct report *report, const struct walk *walk)
{
    if (batch_is_marker(&walk->batch)) {
        return DROP_MARKER;
    }
    if (producers_aborted(&report->log->producers, &walk->batch, report->log->start)) {
        return DROP_ABORTED;
    }
    if (walk->record.key.size == RETCON_NULL) {
        return DROP_KEYLESS;
    }
    if (successor_of(report, &walk->record) != NONE) {
        return DROP_SUPERSEDED;
    }
    return walk->record.value.size == RETCON_NULL ? DROP_TOMBSTONE : KEEP;
}

/* A record that compaction may remove. */
struct candidate {
    int64_t offset;
    int64_t at; /* the offset that a pass must reach for that: its own, or its successor's */
    int64_t horizon;
    enum fate fate;
};

static const char *holder(const retcon_log *log, const struct look *look,
                          const struct rehearsal *rehearsal, const struct candidate *record)
{
    if (look->decision == SKIP_NOT_COMPACTED || look->decision == SKIP_UNCLEANABLE) {
        return decisions[look->decision];
    }
    if (record->at >= look->first_uncleanable) {
        return bounds[record->at >= log_active(log)->base ? BOUND_ACTIVE_SEGMENT : look->bound];
    }
    if (record->horizon > log->now) {
        return "horizon";
    }
    if (!look->runs) {
        return "not-due";
    }
    if (record->offset >= rehearsal->stuck_at) {
        return decisions[SKIP_UNCLEANABLE];
    }
    if (record->at > rehearsal->mapped_to) {
        return "map-full";
    }
    return record->fate == KEEP_FOR_TRANSACTION ? "transaction-data" : "no-horizon";
}

static void put_cleaner_fate(struct report *report, const struct look *look,
                             const struct rehearsal *rehearsal, const struct walk *walk)
{
    int64_t offset = walk->record.offset;
    struct candidate record = {offset, offset, NONE, KEEP};
    if (look->runs && offset < rehearsal->stuck_at) {
        record.fate = rehearsal->fates[offset - report->log->segments[0].base];
    }
    enum fate kind = fate_keeps(record.fate) ? kind_of(report, walk) : record.fate;
    if (kind == KEEP) {
        return;
    }
    begin(report, NULL, "{");
    number(report, "offset", offset);
    word(report, "is", kinds[kind]);
    if (kind == DROP_SUPERSEDED) {
        record.at = successor_of(report, &walk->record);
        number(report, "by", record.at);
    } else if (kind == DROP_TOMBSTONE || kind == DROP_MARKER) {
        record.horizon = batch_horizon(&walk->batch);
        number_or_null(report, "horizon", record.horizon);
    }
    if (fate_keeps(record.fate)) {
        word(report, "held", holder(report->log, look, rehearsal, &record));
        number(report, "at", record.at);
    }
    put(report, "}");
}

static void put_cleaner(struct report *report, const char *name, bool force)
{
    const retcon_log *log = report->log;
    struct look look = cleaner_look(log, force);
    struct rehearsal rehearsal = {.fates = report->fates.data};
    if (look.runs) {
        memset(rehearsal.fates, KEEP, report->fates.size);
        report->failed |= !cleaner_rehearse(log, &look, &rehearsal);
    }
    begin(report, name, "{");
    word(report, "decision", decisions[look.decision]);
    flag(report, "runs", look.runs);
    number(report, "first_dirty", look.first_dirty);
    number(report, "first_uncleanable", look.first_uncleanable);
    word(report, "bound", bounds[look.bound]);
    number(report, "clean_bytes", look.clean_bytes);
    number(report, "dirty_bytes", look.dirty_bytes);
    begin(report, "fates", "[");
    for (struct walk walk = {0}; walk_next(log, &walk);) {
        if (walk.record.offset >= log->start) {
            put_cleaner_fate(report, &look, &rehearsal, &walk);
        }
    }
    put(report, "]}");
}

/* ---- Retention ---- */

static const char *retention_decision(const retcon_log *log)
{
    if (retention_is_stalled(log)) {
        return decisions[SKIP_UNCLEANABLE];
    }
    return log->config.deletes ? "delete" : "not-deleting";
}

static void put_retention_fate(struct report *report, struct sweeps sweeps, const struct walk *walk)
{
    const retcon_log *log = report->log;
    const struct segment *segment = &log->segments[walk->segment];
    const char *kind = "expired";
    const char *held = NULL;
    if (walk->segment < sweeps.over_size) {
        kind = walk->segment < sweeps.below_start ? "deleted" : "over-size";
    } else if (walk->segment < sweeps.expired) {
        held = NULL;
    } else if (walk->record.offset < log->start) {
        kind = "deleted";
        held = retention_is_stalled(log) ? retention_decision(log) : "shared-segment";
    } else if (walk->record.timestamp < 0 || !retention_has_expired(log, walk->record.timestamp)) {
        return;
    } else if (retention_is_stalled(log) || !log->config.deletes) {
        held = retention_decision(log);
    } else {
        bool expired = retention_has_expired(log, segment_largest_timestamp(segment));
        held = expired ? "earlier-segment" : "newer-record";
    }
    begin(report, NULL, "{");
    number(report, "offset", walk->record.offset);
    word(report, "is", kind);
    number(report, "segment", segment->base);
    if (held) {
        word(report, "held", held);
    }
    put(report, "}");
}

static void put_retention(struct report *report)
{
    const retcon_log *log = report->log;
    struct sweeps sweeps = retention_plan(log);
    begin(report, "retain", "{");
    word(report, "decision", retention_decision(log));
    number(report, "bytes", log->bytes);
    number(report, "first_kept",
           sweeps.expired < log->count ? log->segments[sweeps.expired].base : log->end);
    begin(report, "fates", "[");
    for (struct walk walk = {0}; walk_next(log, &walk);) {
        put_retention_fate(report, sweeps, &walk);
    }
    put(report, "]}");
}

/* ---- The whole ---- */

static void put_log(struct report *report)
{
    const retcon_log *log = report->log;
    begin(report, NULL, "{");
    number(report, "now", log->now);
    number(report, "start", log->start);
    number(report, "end", log->end);
    number(report, "last_stable", log_last_stable(log));
    number_or_null(report, "checkpoint", log->checkpoint);
    number(report, "roll_ms", roll_limit_ms(&log->config));
    put_settings(report, &log->config);
    begin(report, "segments", "[");
    for (size_t i = 0; i < log->count; i++) {
        put_segment(report, &log->segments[i]);
    }
    put(report, "]");
    put_cleaner(report, "clean", false);
    put_cleaner(report, "force", true);
    put_retention(report);
    put(report, "}");
}

retcon_status log_inspect(retcon_log *log, retcon_bytes *json)
{
    size_t span = (size_t)(log->end - log->segments[0].base);
    struct report report = {.log = log};
    report.failed = !buffer_zeros(&log->heap, &report.fates, span) || !map_keys(&report);
    log->reply.size = 0;
    if (!report.failed) {
        put_log(&report);
    }
    keymap_free(&log->heap, &report.keys);
    buffer_free(&log->heap, &report.fates);
    *json = buffer_bytes(&log->reply);
    return report.failed ? out_of_memory(log) : RETCON_OK;
}
