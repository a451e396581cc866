/* When the active segment is closed. */
#ifndef ROLL_H
#define ROLL_H

#include "log.h"

/* The span of time past which a segment rolls. */
int64_t roll_limit_ms(const struct config *config);

/* Must the log roll before it takes this batch? */
bool roll_is_due(const retcon_log *log, const struct batch *batch);

/* Makes `next` the active segment, for which log_reserve_segment() has made room. */
void roll_to(retcon_log *log, struct segment next);

/* Rolls now, if the active segment holds anything. */
retcon_status log_roll(retcon_log *log);

#endif
