/* A real partition in the reference, for `retcon explain`. This is retcon's own interface between
 * its C and its Python, and no part of the ABI: it trusts its caller, but not the bytes it is fed.
 *
 * Load once: create, each segment and its bytes, finish. Then begin as many
 * forecasts as you like. Each works on a copy of the log, by the rules that any log follows here.
 * What a call hands out lives until the next call. After a failure, only message() and destroy()
 * are safe, except that a refused feed() has changed nothing beyond what it took. */
#ifndef PARTITION_H
#define PARTITION_H

#include "outline.h"
#include "writes.h"

/* How a key compares with the text that finish() was given. */
enum match { MATCH_NONE, MATCH_EXACT, MATCH_CONTAINS, MATCH_COUNT };

typedef struct retcon_partition {
    retcon_log loaded;
    retcon_log copy; /* borrows the loaded log's segments until they change */
    struct source source;
    struct buffer matches; /* an enum match for each key's number; empty if no key was asked for */
    struct buffer reply;
} retcon_partition;

/* ---- partition.c: loading ---- */

RETCON_PUBLIC retcon_partition *retcon_partition_create(const retcon_allocator *allocator,
                                                        const retcon_codecs *codecs,
                                                        reread_function reread);
RETCON_PUBLIC void retcon_partition_destroy(retcon_partition *partition);
RETCON_PUBLIC const char *retcon_partition_message(const retcon_partition *partition);

/* RETCON_OUT_OF_RANGE if the log has already passed `base`. */
RETCON_PUBLIC retcon_status retcon_partition_add_segment(retcon_partition *partition, int64_t base,
                                                         int64_t modified_at,
                                                         int64_t index_interval);

/* An entry of Kafka's snapshot of producers. The last two may be NONE. */
struct snapshot_entry {
    int64_t id;
    int64_t epoch;
    int64_t timestamp;
    int64_t last;
    int64_t txn_first;
};

/* Replaces what the batches so far have shown of producers, which lacks all that the cleaner and
 * retention have removed. The entries are in order of `txn_first`; impossible ones are skipped. */
RETCON_PUBLIC retcon_status retcon_partition_restore(retcon_partition *partition,
                                                     const struct snapshot_entry *entries,
                                                     int64_t count);

/* Adds the whole batches that `data` begins with to the last segment, as far as they are sound.
 * `*taken` becomes their size, whatever the status. Fails as source_open_batch() does. */
RETCON_PUBLIC retcon_status retcon_partition_feed(retcon_partition *partition, const uint8_t *data,
                                                  int64_t size, int64_t *taken);

RETCON_PUBLIC int64_t retcon_partition_end(const retcon_partition *partition);

/* Ends loading. `start` and the cleaner's `checkpoint` are as Kafka's files have them, or NONE.
 * The survey lists the records whose keys are or contain `key`, which may be NULL. */
RETCON_PUBLIC retcon_status retcon_partition_finish(retcon_partition *partition, int64_t start,
                                                    int64_t checkpoint, const retcon_bytes *key);

/* After a finish with a key: the keys that contain this other spelling of it are listed too. */
RETCON_PUBLIC void retcon_partition_match_also(retcon_partition *partition,
                                               const retcon_bytes *spelling);

/* Fills `keys` with the keys that have these numbers, which must rise. */
RETCON_PUBLIC void retcon_partition_keys(const retcon_partition *partition, const int64_t *numbers,
                                         int64_t count, retcon_bytes *keys);

/* The real record with this offset, from the batch at this position of this segment's file. */
RETCON_PUBLIC retcon_status retcon_partition_record(retcon_partition *partition, int64_t segment,
                                                    int64_t position, int64_t offset,
                                                    retcon_record *record);

/* ---- copy.c: the log that a forecast works on ---- */

/* What a forecast takes for the facts that the loaded bytes do not tell. */
struct premises {
    int64_t now;
    int64_t start;            /* raises the loaded log's start offset, or NONE */
    int64_t checkpoint;       /* replaces the loaded log's, or NONE */
    int64_t recompresses;     /* as in struct source */
    int64_t lacks_cleaner;    /* the broker runs no cleaner */
    int64_t emptied_segments; /* an empty segment, modified now, lies in each gap between two */
};

/* Starts again from the loaded log, under these settings. */
RETCON_PUBLIC retcon_status retcon_partition_begin(retcon_partition *partition,
                                                   const retcon_setting *settings, int64_t count,
                                                   const struct premises *premises);

/* Frees what the copy does not borrow. */
void partition_drop_copy(retcon_partition *partition);

/* The copy's bounds and size, and which of the loaded records it still has. */
struct extent {
    int64_t start;
    int64_t end;
    int64_t records; /* that an uncommitted read would give */
    int64_t bytes;
    int64_t resized;      /* as in struct source, since the forecast began */
    int64_t stuck;        /* a pass has failed, or there is no cleaner */
    retcon_bytes offsets; /* those records, as pairs of int64_t: inclusive ranges */
};

RETCON_PUBLIC retcon_status retcon_partition_extent(retcon_partition *partition,
                                                    struct extent *extent);

/* ---- forecast.c ---- */

enum task { TASK_CLEAN, TASK_RETAIN, TASK_COUNT };

/* What happens to the copy while the clock moves. */
struct course {
    int64_t until;
    int64_t first_task;          /* which one runs first when both are due */
    int64_t delays[TASK_COUNT];  /* how long each takes to notice that it is due */
    int64_t transactions_end_at; /* or NONE */
    int64_t transactions_commit;
    struct writes writes;
};

/* A loaded record whose removal is waited for. The caller fills in the first two fields. */
struct watched {
    int64_t offset;
    int64_t reach;   /* the offset that a pass must cover to remove it, or NONE */
    int64_t due_at;  /* when the run that removed it fell due; NONE while it is there */
    int64_t gone_at; /* when that run was */
};

/* Moves the clock until `course->until`, or until the watched records, if any, are all gone. They
 * are in order of offset. `*gave_up_at` is NONE unless the course took too many writes to play.
 *
 * Each pass rewrites the whole log. Once passes have cost a few times the log's records, the
 * cleaner is run ever more rarely, and `due_at` and `gone_at` move apart. */
RETCON_PUBLIC retcon_status retcon_partition_play(retcon_partition *partition,
                                                  const struct course *course,
                                                  struct watched *watched, int64_t count,
                                                  int64_t *gave_up_at);

/* ---- survey.c, compare.c and history.c ---- */

/* The copy's `inspect` reply, with counts in place of batches and a total for each kind of fate.
 * It lists the record at `offset`, and the newest `limit` records of each kind of match. With
 * `latest_only`, those are all their keys' latest values. */
RETCON_PUBLIC retcon_status retcon_partition_survey(retcon_partition *partition, int64_t offset,
                                                    int64_t limit, int64_t latest_only,
                                                    retcon_bytes *json);

/* Totals of the loaded records that are in the first ranges but not in the second, and the oldest
 * of each kind. It lists the newest `limit` of those that are their keys' latest values. */
RETCON_PUBLIC retcon_status retcon_partition_compare(retcon_partition *partition,
                                                     const retcon_bytes *in,
                                                     const retcon_bytes *not_in, int64_t limit,
                                                     retcon_bytes *json);

/* How the loaded log was written: how far it shows signs of cleaning, how many recent records had
 * a new key, and the batches in each of these spans of time before the newest one. Batches that
 * are stamped after `not_after` are left out. */
RETCON_PUBLIC retcon_status retcon_partition_history(retcon_partition *partition,
                                                     const int64_t *spans, int64_t count,
                                                     int64_t not_after, retcon_bytes *json);

#endif
