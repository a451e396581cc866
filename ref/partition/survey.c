/* Sums up the fates of a partition's records, which are too many to list as `inspect` does. */
#include "partition.h"
#include "walk.h"

/* Of one segment. */
struct tally {
    int64_t kinds[KIND_COUNT];
    int64_t deleted; /* below the start, whatever their kind */
    int64_t future;  /* stamped after now, likewise */
    int64_t newest;  /* the offset of the record with the largest timestamp */
    int64_t newest_timestamp;
};

/* The records of which the cleaner and retention say the same. */
struct total {
    struct reason clean;
    struct reason retain;
    struct record_info first;
    int64_t records;
    double bytes;
};

struct survey {
    const retcon_log *log;
    struct json json;
    struct schedule schedule;
    struct dry_run dry_run;
    struct sweeps sweeps;
    struct buffer tallies;
    struct buffer totals;
    const struct buffer *key_matches;
    int64_t offset;
    int64_t limit;
    bool latest_only;
    int64_t matches[MATCH_COUNT];
    double live_bytes;
    int64_t uncleaned; /* the least offset that no pass can have covered yet */
};

static void put_fates(struct survey *survey, const struct total *total)
{
    struct json *json = &survey->json;
    if (total->clean.is) {
        json_begin(json, "clean", "{");
        put_cleaner_fate(json, &total->first, total->clean);
        json_put(json, "}");
    }
    if (total->retain.is) {
        json_begin(json, "retain", "{");
        put_retention_fate(json, survey->log, &total->first, total->retain);
        json_put(json, "}");
    }
}

static void add_to_tally(const retcon_log *log, struct tally *tally, const struct record_info *info)
{
    if (info->offset < log->start) {
        tally->deleted++;
    } else {
        tally->kinds[info->kind]++;
    }
    tally->future += info->timestamp > log->now;
    if (info->timestamp >= tally->newest_timestamp) {
        tally->newest = info->offset;
        tally->newest_timestamp = info->timestamp;
    }
}

/* Words are compared by their addresses. At worst, that splits a total in two. */
static bool same_reason(struct reason a, struct reason b)
{
    return a.is == b.is && a.held == b.held;
}

static void add_to_totals(struct survey *survey, struct total one)
{
    struct total *totals = (struct total *)survey->totals.data;
    for (size_t i = 0; i < survey->totals.size / sizeof one; i++) {
        if (same_reason(totals[i].clean, one.clean) && same_reason(totals[i].retain, one.retain)) {
            one.records += totals[i].records;
            one.bytes += totals[i].bytes;
            totals[i] = one;
            return;
        }
    }
    survey->json.failed |= !buffer_add(&survey->log->heap, &survey->totals, &one, sizeof one);
}

/* A pass leaves no aborted or keyless record, and none whose successor it covers. */
static void note_uncleaned(struct survey *survey, const struct record_info *info)
{
    bool is_left_over =
        info->kind == DROP_SUPERSEDED || info->kind == DROP_ABORTED || info->kind == DROP_KEYLESS;
    int64_t offset = info->kind == DROP_SUPERSEDED ? info->successor : info->offset;
    if (is_left_over && info->offset >= survey->log->start && offset < survey->uncleaned) {
        survey->uncleaned = offset;
    }
}

static void survey_record(void *context, const struct visited *record)
{
    struct survey *survey = context;
    const retcon_log *log = survey->log;
    const struct record_info *info = &record->info;
    add_to_tally(log, (struct tally *)survey->tallies.data + info->segment, info);
    struct total one = {
        cleaner_reason(log, &survey->schedule, &survey->dry_run, info, record->number),
        retention_reason(log, survey->sweeps, info), *info, info->kind != DROP_MARKER,
        record->bytes};
    if (one.clean.is || one.retain.is) {
        add_to_totals(survey, one);
    }
    note_uncleaned(survey, info);
    survey->live_bytes += info->kind == KEEP && info->offset >= log->start ? record->bytes : 0;
    enum match match = info->offset == survey->offset ? MATCH_EXACT : MATCH_NONE;
    if (record->key != NONE && survey->key_matches->size > 0) {
        match = survey->key_matches->data[record->key];
    }
    bool is_wanted = match != MATCH_NONE && (!survey->latest_only || info->kind == KEEP);
    if (is_wanted && survey->matches[match]++ < survey->limit) {
        put_place(&survey->json, log, record);
        json_flag(&survey->json, "exact", match == MATCH_EXACT);
        put_fates(survey, &one);
        json_put(&survey->json, "}");
    }
}

static void put_segments(struct survey *survey)
{
    struct json *json = &survey->json;
    json_begin(json, "segments", "[");
    for (size_t i = 0; i < survey->log->count; i++) {
        const struct tally *tally = (const struct tally *)survey->tallies.data + i;
        json_begin(json, NULL, "{");
        put_segment_head(json, &survey->log->segments[i]);
        for (size_t kind = 0; kind < KIND_COUNT; kind++) {
            if (kind_names[kind]) {
                json_number(json, kind_names[kind], tally->kinds[kind]);
            }
        }
        json_number(json, "first_timestamp", segment_first_timestamp(&survey->log->segments[i]));
        json_number(json, "deleted", tally->deleted);
        json_number(json, "future", tally->future);
        json_number(json, "newest", tally->newest);
        json_put(json, "}");
    }
    json_put(json, "]");
}

static void put_totals(struct survey *survey)
{
    struct json *json = &survey->json;
    json_begin(json, "totals", "[");
    for (size_t at = 0; at < survey->totals.size; at += sizeof(struct total)) {
        const struct total *total = (const struct total *)(survey->totals.data + at);
        json_begin(json, NULL, "{");
        json_number(json, "records", total->records);
        json_number(json, "bytes", (int64_t)(total->bytes + 0.5));
        put_fates(survey, total);
        json_put(json, "}");
    }
    json_put(json, "]");
}

static void put_survey(struct survey *survey)
{
    struct json *json = &survey->json;
    json_begin(json, NULL, "{");
    put_state(json, survey->log);
    json_begin(json, "asked", "[");
    bool walked = walk_back(survey->log, survey_record, survey);
    json->failed |= !walked;
    json_put(json, "]");
    json_number(json, "matches", survey->matches[MATCH_EXACT]);
    json_number(json, "containing", survey->matches[MATCH_CONTAINS]);
    json_number(json, "live_bytes", (int64_t)survey->live_bytes);
    json_number(json, "uncleaned", survey->uncleaned);
    json_number(json, "keys", survey->log->outline_keys);
    put_segments(survey);
    put_totals(survey);
    json_begin(json, "clean", "{");
    put_schedule(json, &survey->schedule);
    json_put(json, "}");
    json_begin(json, "retain", "{");
    put_sweeps(json, survey->log, survey->sweeps);
    json_put(json, "}}");
}

retcon_status retcon_partition_survey(retcon_partition *partition, int64_t offset, int64_t limit,
                                      int64_t latest_only, retcon_bytes *json)
{
    const retcon_log *log = &partition->copy;
    partition->reply.size = 0;
    struct survey survey = {.log = log,
                            .json = {&log->heap, &partition->reply, false},
                            .schedule = cleaner_schedule(log, false),
                            .sweeps = retention_plan(log),
                            .key_matches = &partition->matches,
                            .uncleaned = log->end,
                            .offset = offset,
                            .limit = limit,
                            .latest_only = latest_only};
    struct buffer fates = {0};
    size_t records = survey.schedule.runs ? log_records_before(log, log->count) : 0;
    bool allocated = buffer_zeros(&log->heap, &fates, records) &&
                     buffer_zeros(&log->heap, &survey.tallies, log->count * sizeof(struct tally));
    retcon_status status = allocated ? RETCON_OK : RETCON_NO_MEMORY;
    survey.dry_run.fates = fates.data;
    if (allocated && survey.schedule.runs) {
        status = cleaner_dry_run(log, &survey.schedule, &survey.dry_run);
    }
    if (status == RETCON_OK) {
        put_survey(&survey);
    }
    buffer_free(&log->heap, &fates);
    buffer_free(&log->heap, &survey.tallies);
    buffer_free(&log->heap, &survey.totals);
    *json = buffer_bytes(&partition->reply);
    return log_report(&partition->loaded, survey.json.failed ? RETCON_NO_MEMORY : status);
}
