/* processes.h: what the supervisor does to the processes under it. */
#ifndef SUPERVISOR_PROCESSES_H
#define SUPERVISOR_PROCESSES_H

#include <linux/seccomp.h>

/* Kills every descendant, and returns when none is left, not even as a zombie. Their locks are then
 * free, and their ids name no process. The caller must be a subreaper. */
void processes_kill_all(void);

/* If the waiting call installs a signal handler, adds SA_RESTART to it. A signal can reach a call
 * that waits for the supervisor, and would make it fail with EINTR, as no call on a file does. */
void processes_restart_after_signals(const struct seccomp_notif *waiting);

#endif
