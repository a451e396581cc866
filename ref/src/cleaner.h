/* When the log is compacted, and what a pass removes. */
#ifndef CLEANER_H
#define CLEANER_H

#include "log.h"

enum decision {
    SKIP_NOT_COMPACTED,
    SKIP_UNCLEANABLE,
    SKIP_NOTHING_DIRTY,
    SKIP_RATIO_TOO_LOW,
    RUN_DIRTY_RATIO,
    RUN_MAX_LAG
};

enum bound { BOUND_ACTIVE_SEGMENT, BOUND_OPEN_TRANSACTION, BOUND_MIN_LAG };

/* What the cleaner makes of the log before it reads any of it. */
struct schedule {
    enum decision decision;
    bool runs;
    int64_t first_dirty;
    int64_t first_uncleanable; /* always a segment's base */
    enum bound bound;          /* what sets it */
    int64_t clean_bytes;
    int64_t dirty_bytes;
};

enum fate {
    KEEP,
    KEEP_FOR_TRANSACTION, /* a marker, while the log holds a batch of its transaction */
    DROP_SUPERSEDED,
    DROP_TOMBSTONE,
    DROP_ABORTED,
    DROP_KEYLESS,
    DROP_MARKER
};

static inline bool fate_keeps(enum fate fate)
{
    return fate == KEEP || fate == KEEP_FOR_TRANSACTION;
}

/* What a pass would do. */
struct dry_run {
    uint8_t *fates;    /* the caller's: an enum fate for each record of the log, in order */
    int64_t mapped_to; /* the last offset that the map covers */
    int64_t stuck_at;  /* where the pass would fail; no fate from there on comes true */
};

struct schedule cleaner_schedule(const retcon_log *log, bool force);

/* Runs the pass that the schedule calls for, and throws its output away. Fails as codec.h does. */
retcon_status cleaner_dry_run(const retcon_log *log, const struct schedule *schedule,
                              struct dry_run *dry_run);

retcon_status log_clean(retcon_log *log, bool force);

#endif
