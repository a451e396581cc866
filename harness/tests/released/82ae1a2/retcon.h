/* retcon.h: how a log written in C, or in anything with a C ABI, offers itself for testing.
 *
 * Export one function, retcon_plugin(), from a shared library, then run
 *
 *     retcon run --target lib:./libmylog.so
 *
 * The operations are those of the process protocol. retcon's reference log is loaded this way too.
 *
 * Caveats first:
 *
 *  - A handle is used by one thread at a time. Handles share nothing, but for share().
 *  - Arguments are borrowed for the call: copy what you keep.
 *  - Whatever a call hands out belongs to the handle, and lives until the next call on it other
 *    than message(). The caller frees nothing.
 *  - A call that does not return RETCON_OK leaves the log as it was. Its outputs mean nothing.
 *  - Times are whole Unix milliseconds. With RETCON_CAN_CLOCK, time is what open() and set_time()
 *    say, and nothing else.
 *
 * Compatibility: no type or number here ever changes. A later version only adds functions at the
 * end of retcon_api, statuses and capabilities, so a library built against this header keeps
 * loading. A library built against a later header than the harness knows is refused.
 */
#ifndef RETCON_H
#define RETCON_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define RETCON_ABI_VERSION 2

typedef int32_t retcon_status;
enum {
    RETCON_OK = 0,
    RETCON_UNSUPPORTED = 1,      /* also for a setting that the log does not honour */
    RETCON_INVALID_CONFIG = 2,   /* a setting's value is malformed or out of its range */
    RETCON_INVALID_RECORD = 3,   /* no key under `compact`, too large, a timestamp out of bounds */
    RETCON_OUT_OF_RANGE = 4,     /* an offset outside the log */
    RETCON_POLICY_VIOLATION = 5, /* cleanup.policy forbids it */
    RETCON_INTERNAL = 6,         /* anything else; the harness counts the next two as this */
    RETCON_NO_MEMORY = 7,
    RETCON_BAD_ARGUMENT = 8, /* a null pointer, a negative count, a call before open() */
    RETCON_FENCED = 9        /* a batch from an epoch that a newer one has replaced */
};

/* What a log can do beyond the required functions. A case that needs more is `unsupported`. */
enum {
    RETCON_CAN_SEGMENTS = 1 << 0,       /* describe() lists segments */
    RETCON_CAN_TIMESTAMPS = 1 << 1,     /* the caller's timestamps are stored */
    RETCON_CAN_HEADERS = 1 << 2,        /* the caller's headers are stored */
    RETCON_CAN_CLOCK = 1 << 3,          /* set_time() */
    RETCON_CAN_ROLL = 1 << 4,           /* roll() */
    RETCON_CAN_CLEAN = 1 << 5,          /* clean(); without it, the log cleans in the background */
    RETCON_CAN_RETAIN = 1 << 6,         /* retain(); likewise */
    RETCON_CAN_CONFIGURE = 1 << 7,      /* configure() */
    RETCON_CAN_DELETE_RECORDS = 1 << 8, /* delete_records() */
    RETCON_CAN_RESTART = 1 << 9,        /* restart() */
    RETCON_CAN_TRANSACTIONS = 1 << 10,  /* append() with a txn, and end_txn() */
    RETCON_CAN_INSPECT = 1 << 11,       /* inspect() */
    RETCON_CAN_EXPORT = 1 << 12,        /* export_segment() */
    /* Since version 2. */
    RETCON_CAN_COMPRESSION = 1 << 13,   /* produce() with a codec, and compression.type */
    RETCON_CAN_PRODUCERS = 1 << 14,     /* produce() with a producer, and init_producer() */
    RETCON_CAN_MAX_TIMESTAMP = 1 << 15, /* produce() with unset_max_timestamp */
    RETCON_CAN_LOOKUP = 1 << 16,        /* lookup() */
    RETCON_CAN_BATCHES = 1 << 17,       /* batches() */
    RETCON_CAN_UNSET = 1 << 18,         /* unset() */
    RETCON_CAN_SKIP = 1 << 19,          /* skip() */
    RETCON_CAN_RECREATE = 1 << 20,      /* recreate() */
    RETCON_CAN_FOLDER = 1 << 21,        /* open_in() and recover() */
    RETCON_CAN_OVERLAP = 1 << 22,       /* share() */
    RETCON_CAN_TIERS = 1 << 23          /* the settings of tiered storage, copy() and tiers() */
};

/* Any bytes, not NUL-terminated. A size of RETCON_NULL is null, which differs from empty. `data`
 * may be NULL unless the size is positive. */
#define RETCON_NULL (-1)
typedef struct retcon_bytes {
    const uint8_t *data;
    int64_t size;
} retcon_bytes;

typedef struct retcon_header {
    retcon_bytes name; /* UTF-8, never null */
    retcon_bytes value;
} retcon_header;

#define RETCON_NO_TIMESTAMP (-1)
typedef struct retcon_record {
    int64_t offset; /* append() ignores it */
    int64_t timestamp;
    retcon_bytes key;
    retcon_bytes value; /* null makes a tombstone */
    const retcon_header *headers;
    int64_t header_count;
} retcon_record;

/* One of Kafka's topic settings as NUL-terminated text without units: {"retention.ms", "60000"}. */
typedef struct retcon_setting {
    const char *name;
    const char *value;
} retcon_setting;

typedef struct retcon_page {
    const retcon_record *records;
    int64_t count;
} retcon_page;

typedef struct retcon_segment {
    int64_t base;
    int64_t bytes;
} retcon_segment;

typedef struct retcon_shape {
    int64_t start;                  /* reads below it are out of range */
    int64_t end;                    /* the next record's offset */
    const retcon_segment *segments; /* with RETCON_CAN_SEGMENTS: oldest first, the active last */
    int64_t segment_count;
} retcon_shape;

/* With a remote tier, a retcon_shape covers both tiers, and lists each segment once. */
typedef struct retcon_tiers {
    int64_t local_start; /* the first offset that has a local copy */
    int64_t last_copied; /* the last offset that was copied to the remote tier, or -1 */
} retcon_tiers;

/* The contents of a segment's .log, .index and .timeindex files, in Kafka's formats. */
typedef struct retcon_files {
    retcon_bytes log;
    retcon_bytes index;
    retcon_bytes timeindex;
} retcon_files;

/* resize() is realloc(), except that a size of 0 frees the block. It returns NULL on failure. */
typedef struct retcon_allocator {
    void *(*resize)(void *context, void *block, uint64_t size);
    void *context;
} retcon_allocator;

/* Kafka's numbers. */
enum { RETCON_UNCOMPRESSED, RETCON_GZIP, RETCON_SNAPPY, RETCON_LZ4, RETCON_ZSTD };

/* What a client decides about a batch, apart from its records. */
typedef struct retcon_batch_options {
    int32_t codec;
    int32_t unset_max_timestamp; /* the header's greatest timestamp is -1 */
    retcon_bytes producer;       /* a name that init_producer() has had, or null */
    int32_t epoch;
    int32_t sequence; /* how many records were acknowledged in this epoch before the batch */
} retcon_batch_options;

enum { RETCON_NO_MARKER, RETCON_ABORT, RETCON_COMMIT };

/* The header of a stored batch. */
typedef struct retcon_batch {
    int64_t base;
    int64_t last;
    int64_t count; /* of the records left in it, a marker included */
    int64_t max_timestamp;
    int32_t codec;
    int32_t marker; /* RETCON_NO_MARKER once the cleaner has emptied it */
} retcon_batch;

typedef struct retcon_batch_page {
    const retcon_batch *batches;
    int64_t count;
} retcon_batch_page;

/* The host's codecs, in Kafka's framing. `*out` lives until the next call of either function. */
typedef struct retcon_codecs {
    retcon_status (*compress)(void *context, int32_t codec, const retcon_bytes *in,
                              retcon_bytes *out);
    retcon_status (*decompress)(void *context, int32_t codec, const retcon_bytes *in,
                                retcon_bytes *out);
    void *context;
} retcon_codecs;

/* Yours to define. A handle holds one log at a time. */
typedef struct retcon_log retcon_log;

/* Flags are 0 or 1. A function whose capability is not declared may be NULL. */
typedef struct retcon_api {
    uint32_t abi_version;  /* RETCON_ABI_VERSION */
    uint32_t size;         /* sizeof(retcon_api) */
    const char *name;      /* the log's, for reports; UTF-8 */
    const char *version;   /* the log's; may be NULL */
    uint64_t capabilities; /* RETCON_CAN_... */

    /* Required. */

    /* A handle with no log yet, or NULL on failure. The allocator is for testing a log's handling
     * of failed allocations: it may be NULL (the harness's is), and a log may ignore it. */
    retcon_log *(*create)(const retcon_allocator *allocator);
    void (*destroy)(retcon_log *log);
    /* Why the last call failed, in UTF-8. May be NULL or empty. */
    const char *(*message)(const retcon_log *log);
    /* Replaces the last log with an empty one. Settings not given are Kafka's defaults. */
    retcon_status (*open)(retcon_log *log, const retcon_setting *settings, int64_t count,
                          int64_t now);
    /* Stores the records as one batch, all or none, and writes `count` offsets. `txn` is NULL or
     * names a transaction, which begins with its first append and has a producer of its own. */
    retcon_status (*append)(retcon_log *log, const retcon_record *records, int64_t count,
                            const retcon_bytes *txn, int64_t *offsets);
    /* The next records at or after `from`, as many as the log likes; none only at the end. Markers
     * never show. A committed read skips aborted records and ends at the first open transaction.
     * Below the start or beyond the end: RETCON_OUT_OF_RANGE. */
    retcon_status (*read)(retcon_log *log, int64_t from, int32_t committed, retcon_page *page);
    retcon_status (*describe)(retcon_log *log, retcon_shape *shape);

    /* By capability. */

    /* Moves the clock, never backwards. Nothing else happens. */
    retcon_status (*set_time)(retcon_log *log, int64_t now);
    /* Closes the active segment, if it holds anything. */
    retcon_status (*roll)(retcon_log *log);
    /* One look by the cleaner, which may find nothing due. With `force`, as if it had no checkpoint
     * and min.cleanable.dirty.ratio were 0. No retention. */
    retcon_status (*clean)(retcon_log *log, int32_t force);
    /* One retention check. */
    retcon_status (*retain)(retcon_log *log);
    /* Changes the given settings and keeps the others. */
    retcon_status (*configure)(retcon_log *log, const retcon_setting *settings, int64_t count);
    /* Moves the start offset up to `before`; -1 is the end. */
    retcon_status (*delete_records)(retcon_log *log, int64_t before);
    /* Reopens the log. A crash skips the clean shutdown, but loses nothing acknowledged, nor the
     * start offset. */
    retcon_status (*restart)(retcon_log *log, int32_t crash);
    /* Commits or aborts an open transaction. Its name is then free for a new one. */
    retcon_status (*end_txn)(retcon_log *log, const retcon_bytes *txn, int32_t commit);
    /* The log's insides as one JSON object (docs/inspect.md). For reports, never for a verdict. */
    retcon_status (*inspect)(retcon_log *log, retcon_bytes *json);
    /* The segment with this base offset, as a clean shutdown would leave it on Kafka's disk. */
    retcon_status (*export_segment)(retcon_log *log, int64_t base, retcon_files *files);

    /* Version 1 ends here. */

    /* Lends the handle codecs until it is destroyed. NULL for a log that needs none. */
    retcon_status (*set_codecs)(retcon_log *log, const retcon_codecs *codecs);
    /* append(), with options. A producer's last batch, sent again, stores nothing and gets its
     * first offsets. With a producer, `txn` names that producer's one open transaction. */
    retcon_status (*produce)(retcon_log *log, const retcon_record *records, int64_t count,
                             const retcon_bytes *txn, const retcon_batch_options *options,
                             int64_t *offsets);
    /* Starts an instance of a producer: epoch 0, then 1, and so on. A transaction that the last one
     * left open is aborted, and its transactional batches are RETCON_FENCED from now on. */
    retcon_status (*init_producer)(retcon_log *log, const retcon_bytes *name, int32_t epoch,
                                   int32_t transactional);
    /* The offset of the first record stamped at or after `timestamp`, or -1. */
    retcon_status (*lookup)(retcon_log *log, int64_t timestamp, int64_t *offset);
    /* As an uncommitted read(), but the headers of all batches that end at or after `from`. */
    retcon_status (*batches)(retcon_log *log, int64_t from, retcon_batch_page *page);
    /* Removes settings, so that Kafka's defaults apply again. */
    retcon_status (*unset)(retcon_log *log, const char *const *names, int64_t count);
    /* Uses up from 1 to 2^31 - 1 offsets, as when a follower copies an empty batch, stamped now. */
    retcon_status (*skip)(retcon_log *log, int64_t count);
    /* Deletes the log, and makes an empty one under the same name. Its producers are new too. */
    retcon_status (*recreate)(retcon_log *log, const retcon_setting *settings, int64_t count);
    /* Called in place of open(). The log keeps all its files in `dir`, an empty folder. */
    retcon_status (*open_in)(retcon_log *log, const char *dir, const retcon_setting *settings,
                             int64_t count, int64_t now);
    /* Drops the current log, and opens the one in `dir` as after a kill. */
    retcon_status (*recover)(retcon_log *log, const char *dir, const retcon_setting *settings,
                             int64_t count, int64_t now);
    /* The protocol's `begin` and `join`: a second handle on the same log, with replies of its own,
     * or NULL on failure. Another thread makes one call of append(), read(), roll(), clean(),
     * retain() or delete_records() on it, while those and describe() are called on the first. Then
     * the second is destroyed, and the log stays. */
    retcon_log *(*share)(retcon_log *log);
    /* Copies the segments that are due to the remote tier. It removes nothing: retain() does that,
     * in both tiers. It is called only on a log with RETCON_CAN_RETAIN. */
    retcon_status (*copy)(retcon_log *log);
    retcon_status (*tiers)(retcon_log *log, retcon_tiers *tiers);

    /* Version 2 ends here. */
} retcon_api;

#ifdef __GNUC__
#define RETCON_PUBLIC __attribute__((visibility("default")))
#else
#define RETCON_PUBLIC
#endif

/* The one symbol to export. The table lives as long as the library is loaded. */
RETCON_PUBLIC const retcon_api *retcon_plugin(void);

#ifdef __cplusplus
}
#endif

#endif
