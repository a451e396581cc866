/* A real partition's batches, held without their values and headers.
 *
 * An outline is an uncompressed batch with BATCH_OUTLINE set, so every rule reads it as it reads
 * any other. Its header gives the size that the real batch has on disk. Each record has a key's
 * number for its key, an empty or null value, and then the size of its real key, value and headers
 * where the headers would be. */
#ifndef OUTLINE_H
#define OUTLINE_H

#include "checksum.h"
#include "keymap.h"
#include "log.h"

enum {
    OUTLINE_KEY_SIZE = 4,
    /* A length, attributes, two deltas, a key, a value and a size. */
    MAX_OUTLINE_RECORD = 1 + 1 + MAX_VARINT_SIZE + 5 + 1 + OUTLINE_KEY_SIZE + 1 + 5
};

/* Gives the batch at this position of the segment with this base, which is the batch that spans
 * this offset. It lives until the next call. */
typedef retcon_status (*reread_function)(void *context, int64_t segment, int64_t position,
                                         int64_t offset, retcon_bytes *batch);

/* Where the outlines came from. */
struct source {
    reread_function reread; /* its context is that of the log's codecs */
    struct checksum checksum;
    struct keymap keys;    /* from each key to its number */
    struct buffer origins; /* one for each compressed batch */
    struct buffer unpacked;
    struct buffer kept;
    struct buffer rebuilt;
    bool recompresses; /* a cleaned batch is read and compressed again, only to be measured */
    int64_t resized;   /* how many compressed batches have been cleaned in part */
};

/* Checks bytes from outside, and makes their records readable until the next call. With too few
 * bytes for a whole batch, `batch->size` is 0. Bad bytes are RETCON_INVALID_RECORD, and an older
 * format is RETCON_UNSUPPORTED. */
retcon_status source_open_batch(const retcon_log *log, retcon_bytes bytes, struct batch *batch,
                                struct message *why);

/* The same for a batch that has been loaded, and so must be whole. */
retcon_status source_reread(const retcon_log *log, int64_t segment, int64_t position,
                            int64_t offset, struct batch *batch, struct message *why);

void source_free(const retcon_allocator *heap, struct source *source);

size_t outline_bound(const struct batch *batch);

/* Writes the outline of an opened batch that is next in the active segment. False if memory ran
 * out. */
bool outline_write(const retcon_log *log, const struct batch *batch, uint8_t *out);

/* Appends one record to an outline, and returns where it ends. `key` is a number, or NONE. */
uint8_t *outline_put_record(uint8_t *at, int64_t timestamp_delta, int64_t offset_delta, int64_t key,
                            bool is_tombstone, int64_t payload);

/* Makes an outline of the header at `out`, whose records end at `end`. */
void outline_close(uint8_t *out, const uint8_t *end, int64_t stored_size);

/* Sets the stored size of what batch_rewrite() made of an outline. Fails as codec.h does. */
retcon_status outline_resize(const retcon_log *log, const struct batch *original, uint8_t *rebuilt);

static inline int64_t outline_payload(const struct record *record)
{
    const uint8_t *at = record->headers;
    return get_varint(&at);
}

static inline int64_t outline_key(const struct record *record)
{
    return record->key.size == RETCON_NULL ? NONE : (int64_t)(uint32_t)get_int32(record->key.data);
}

#endif
