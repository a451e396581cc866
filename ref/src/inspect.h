/* The parts of the `inspect` reply, which the survey of a real partition shares. */
#ifndef INSPECT_H
#define INSPECT_H

#include "cleaner.h"
#include "json.h"
#include "retention.h"

/* All that the reply needs of a record, so that each batch is decoded once. */
struct record_info {
    int64_t offset;
    int64_t timestamp;
    int64_t horizon;
    int64_t successor; /* the next offset with its key that is not aborted, or NONE */
    size_t segment;
    enum fate kind; /* the rule under which it would go if nothing held it, or KEEP */
};

struct report {
    const retcon_log *log;
    struct json *json;
    struct record_info *records; /* in order, markers too */
    size_t count;
};

/* inspect.c */

/* The rule under which the record would go, if no later one had its key. */
enum fate kind_of(const retcon_log *log, const struct batch *batch, const struct record *record);

/* The log's offsets and settings, and the first members of a segment's object. */
void put_state(struct json *json, const retcon_log *log);
void put_segment_head(struct json *json, const struct segment *segment);

/* fates.c */

/* Why the cleaner or retention would remove a record, and why it would not do so now. */
struct reason {
    const char *is;   /* NULL if it has no reason to remove the record */
    const char *held; /* NULL if the record goes now */
    enum fate kind;
    int64_t at;
};

/* `number` counts the records before this one. */
struct reason cleaner_reason(const retcon_log *log, const struct schedule *schedule,
                             const struct dry_run *dry_run, const struct record_info *info,
                             size_t number);
struct reason retention_reason(const retcon_log *log, struct sweeps sweeps,
                               const struct record_info *info);

/* Each writes members of an object that the caller has begun. */
void put_cleaner_fate(struct json *json, const struct record_info *info, struct reason reason);
void put_retention_fate(struct json *json, const retcon_log *log, const struct record_info *info,
                        struct reason reason);
void put_schedule(struct json *json, const struct schedule *schedule);
void put_sweeps(struct json *json, const retcon_log *log, struct sweeps sweeps);

/* What `clean` and `retain` would do. The first fails as codec.h does. */
retcon_status report_cleaner(const struct report *report, const char *name, bool force);
void report_retention(const struct report *report);

/* tier_fates.c: what `copy` and `retain` would do with each local segment of a tiered log. */
void report_tiers(struct json *json, const retcon_log *log);

#endif
