/* calls.h: which system calls touch files, and which files a stopped call is about. */
#ifndef SUPERVISOR_CALLS_H
#define SUPERVISOR_CALLS_H

#include <limits.h>
#include <linux/seccomp.h>
#include <stdbool.h>

typedef struct file_call {
    const char *verb;        /* "rename", "write" and so on, whichever variant was called */
    bool changes;            /* false for a call that only opens or reads */
    char paths[2][PATH_MAX]; /* absolute and free of symbolic links; empty if unknown or unused */
    bool everywhere;         /* it syncs a whole file system, whichever file it names */
    /* Only calls_add_details() fills in the rest. */
    unsigned long long inode; /* of the file that it changes, or 0 */
    long long offset;         /* the bytes that it writes, allocates or syncs, if it names any */
    long long length;
    bool syncs; /* what it names is on the disk when it returns */
    bool needs_space;
} file_call;

/* Makes each file call of this process and its descendants wait for an answer from a listener.
 * Returns the listener's descriptor, or -1 with errno set. */
int calls_intercept(void);

/* Says what a waiting call is about. Returns false if it is no file call. */
bool calls_describe(const struct seccomp_notif *waiting, file_call *call);

/* Adds what is worth finding out only for a call that is held. */
void calls_add_details(const struct seccomp_notif *waiting, file_call *call);

#endif
