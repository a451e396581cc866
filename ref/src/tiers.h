/* The remote tier. A log lists each segment once, with flags for the tiers that hold it. */
#ifndef TIERS_H
#define TIERS_H

#include "retention.h"

enum copy_bound { COPY_ACTIVE_SEGMENT, COPY_OPEN_TRANSACTION, COPY_LAG, COPY_DISABLED };

/* The segments from index `first` up to `end` are copied, and `bound` holds back the next. */
struct copy_plan {
    size_t first;
    size_t end;
    enum copy_bound bound;
};

/* A retention check sweeps the local tier, and then the remote one. */
struct tier_plan {
    struct sweeps local; /* counted from the oldest segment of either tier */
    bool rolls;          /* the active segment is past a local limit */
    size_t remote;       /* the segments before this index are then no longer remote */
    int64_t start;
};

/* The index of the oldest segment that has a local copy. */
size_t tiers_first_local(const retcon_log *log);

/* Do retention.ms and retention.bytes apply to this tiered log? */
bool tiers_apply_limits(const retcon_log *log);

struct copy_plan tiers_copy_plan(const retcon_log *log);
struct tier_plan tiers_retention_plan(const retcon_log *log);

void tiers_copy(retcon_log *log);
retcon_status tiers_retain(retcon_log *log);

/* Takes a valid config. If that turns tiering off, the remote tier is deleted. */
retcon_status tiers_configure(retcon_log *log, const struct config *next);

#endif
