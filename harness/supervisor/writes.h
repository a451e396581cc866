/* writes.h: which bytes of which file a waiting call writes, and how to write fewer of them. */
#ifndef SUPERVISOR_WRITES_H
#define SUPERVISOR_WRITES_H

#include "calls.h"

#include <stddef.h>

/* Fills in the inode and, for a call that writes or allocates, the range and what it takes. */
void writes_describe(const struct seccomp_notif *waiting, int descriptor, file_call *call);

/* Writes the first bytes of a waiting write, through the caller's own open file. Returns how many
 * were written, or -1 if the call is of a kind that cannot be cut short. */
long writes_cut_short(const struct seccomp_notif *waiting, size_t count);

#endif
