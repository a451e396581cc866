/* The state of one log, and the operations on it. Start reading here.
 *
 * The rules are in roll.c, retention.c, tiers.c, cleaner_schedule.c and cleaner.c. plugin.c checks
 * a call's arguments and passes it on to a function below; retcon.h says what each one promises. */
#ifndef LOG_H
#define LOG_H

#include "clients.h"
#include "codec.h"
#include "kafka_bugs.h"
#include "producers.h"
#include "segment.h"

struct retcon_log {
    retcon_allocator heap;
    retcon_codecs codecs; /* all zeros until set_codecs() */
    int bugs;             /* a set of enum kafka_bug; empty except in `ref:kafka` */
    struct config config;
    int64_t now;
    int64_t start;
    int64_t end;
    int64_t bytes;       /* of all segments */
    int64_t checkpoint;  /* the cleaner has been over all below it; or NONE */
    bool uncleanable;    /* a pass failed, and the cleaner skips the log until a restart */
    int64_t local_start; /* as in Kafka, it follows the start only while the log is tiered */
    int64_t last_copied; /* or NONE */
    struct producers producers;
    struct clients clients;
    struct buffer incoming; /* the batch that is being appended */

    /* Oldest first, the active one last; none before open(). They are a window on
     * `segment_storage`, so that dropping a prefix moves nothing. */
    struct segment *segments;
    size_t count;
    struct buffer segment_storage;

    /* Only where the batches are outlines of a real partition's (partition/outline.h). */
    struct source *source;
    int64_t outline_keys; /* their keys are numbers below this */
    retcon_status (*resize_outline)(const retcon_log *log, const struct batch *original,
                                    uint8_t *rebuilt);

    /* What the last call handed out. */
    struct buffer reply;
    struct buffer reply_headers;
    struct buffer reply_blocks; /* of struct buffer: decompressed records that `reply` points to */
    struct message why;
};

/* log.c */

retcon_status out_of_memory(retcon_log *log);

/* Puts a status of codec.h into words, and returns it. */
retcon_status log_report(retcon_log *log, retcon_status status);

static inline struct segment *log_active(const retcon_log *log)
{
    return &log->segments[log->count - 1];
}

/* The index of the last segment whose base is at or below `offset`. */
size_t log_find(const retcon_log *log, int64_t offset);

/* How many records the segments before this index hold. */
size_t log_records_before(const retcon_log *log, size_t index);

/* Where the oldest open transaction begins, or the end. */
int64_t log_last_stable(const retcon_log *log);

/* Moves the start offset, unless that would be back. */
void log_raise_start(retcon_log *log, int64_t offset);

/* Makes room for one more segment. The others may move. */
bool log_reserve_segment(retcon_log *log);

/* segment_commit() for a batch that a pass or a recovery has copied. No roll comes between such
 * batches, so an index can fill up. Then the batch goes without an entry; Kafka fails instead. */
bool log_commit_copied(const retcon_log *log, struct segment *segment);

/* Frees the first `count` segments, and puts as many or fewer in their place. */
void log_replace_prefix(retcon_log *log, size_t count, const struct segment *replacements,
                        size_t replacement_count);

retcon_status log_open(retcon_log *log, const retcon_setting *settings, int64_t count, int64_t now);
void log_free_blocks(retcon_log *log);
void log_free(retcon_log *log);

/* send.c; `*first` becomes the offset of the first record. */
retcon_status log_produce(retcon_log *log, const retcon_record *records, int64_t count,
                          const retcon_bytes *txn, const retcon_batch_options *options,
                          int64_t *first);
retcon_status log_end_txn(retcon_log *log, retcon_bytes txn, bool commit);
retcon_status log_init_producer(retcon_log *log, retcon_bytes name, int16_t epoch,
                                bool transactional);

/* append.c */

/* A batch as it reaches the partition. Without a producer, the last three are NONE. */
struct request {
    const retcon_record *records;
    int64_t count;
    unsigned attributes;
    int64_t producer;
    int16_t epoch;
    int32_t sequence;
};

retcon_status log_append(retcon_log *log, const struct request *request, int64_t *first);
retcon_status log_skip(retcon_log *log, int32_t count);

/* read.c */
retcon_status log_read(retcon_log *log, int64_t from, bool committed, retcon_page *page);
retcon_status log_batches(retcon_log *log, int64_t from, retcon_batch_page *page);
retcon_status log_lookup(retcon_log *log, int64_t timestamp, int64_t *offset);
retcon_status log_describe(retcon_log *log, retcon_shape *shape);
retcon_status log_export(retcon_log *log, int64_t base, retcon_files *files);

/* restart.c */
retcon_status log_restart(retcon_log *log, bool crash);

/* inspect.c */
retcon_status log_inspect(retcon_log *log, retcon_bytes *text);

#endif
