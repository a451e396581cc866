/* Visits every record of a log of outlines, the newest first. In that order, one offset for each
 * key is all that it takes to know what supersedes a record. */
#ifndef WALK_H
#define WALK_H

#include "inspect.h"
#include "outline.h"

struct visited {
    struct record_info info;
    size_t number;    /* how many records come before it */
    int64_t key;      /* its key's number; NONE for a marker too */
    int64_t position; /* of its batch, in the segment's file */
    double bytes;     /* its share of the batch's stored size */
    bool has_value;
    bool open; /* its transaction has not ended */
};

/* Words for `info.kind`; NULL for a fate that is no kind. */
enum { KIND_COUNT = DROP_MARKER + 1 };
extern const char *const kind_names[KIND_COUNT];

/* Begins an object that says what the record is and where. The caller ends it. */
void put_place(struct json *json, const retcon_log *log, const struct visited *record);

typedef void (*visitor)(void *context, const struct visited *record);

/* False if memory ran out. */
bool walk_back(const retcon_log *log, visitor visit, void *context);

#endif
