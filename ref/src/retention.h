/* Which segments are deleted. */
#ifndef RETENTION_H
#define RETENTION_H

#include "log.h"

/* Three sweeps run in this order, each from where the last one stopped. Each field is the number of
 * segments, from the oldest, that are gone after that sweep. */
struct sweeps {
    size_t below_start;
    size_t over_size;
    size_t expired;
};

/* Kafka leaves a compacted log's retention to the cleaner, which may have given up on it. */
bool retention_is_stalled(const retcon_log *log);

/* Is something with this timestamp past retention.ms? */
bool retention_has_expired(const retcon_log *log, int64_t timestamp);

/* What log_retain() would delete now. Both are for a log that is not tiered: see tiers.h. */
struct sweeps retention_plan(const retcon_log *log);

retcon_status log_retain(retcon_log *log);
retcon_status log_delete_records(retcon_log *log, int64_t before);

#endif
