/* One pass of the cleaner. It builds new segments beside the log, which it does not change. */
#ifndef PASS_H
#define PASS_H

#include "cleaner.h"
#include "keymap.h"

/* What the pass has met of a producer since its last marker. */
enum { MET_COMMITTED = 1, MET_ABORTED = 2 };

/* What the map says of a record, which saves looking it up again. */
enum mark { UNMAPPED, LATEST, REPLACED };

struct pass {
    const retcon_log *log;
    const struct schedule *schedule;
    retcon_status status; /* of codec.h; anything but RETCON_OK ends the pass */
    struct keymap map;
    int64_t mapped_to;
    size_t number;          /* of the first record of the batch at hand, as the map counts */
    struct buffer marks;    /* an enum mark for each record */
    struct buffer sizes;    /* a uint16_t for each: the size of a plain batch of it alone, or 0 */
    struct buffer met;      /* a byte for each producer */
    struct buffer unpacked; /* the records of the batch at hand, if it is compressed */
    struct buffer kept;     /* the struct records that stay in it */
    struct buffer rebuilt;  /* the batch that they make */
    struct buffer output;   /* of struct segment */
    size_t rewritten;       /* how many of the log's segments the output replaces */
    uint8_t *fates;         /* only in a dry run */
};

/* Returns `enough`, and ends the pass if memory was not. */
static inline bool pass_allocated(struct pass *pass, bool enough)
{
    if (!enough) {
        pass->status = RETCON_NO_MEMORY;
    }
    return enough;
}

/* Makes the batch's records readable, or ends the pass. */
static inline bool pass_open_batch(struct pass *pass, struct batch *batch)
{
    if (batch_codec(batch)) {
        pass->status =
            batch_decompress(&pass->log->heap, &pass->log->codecs, batch, &pass->unpacked);
    }
    return pass->status == RETCON_OK;
}

static inline uint8_t *pass_met(const struct pass *pass, const struct batch *batch)
{
    return &pass->met.data[producers_index(&pass->log->producers, batch->producer)];
}

/* Each record's length gives the place of the next, so a pass would wait for memory at every one.
 * This asks early for the bytes that lie a few records ahead. */
static inline void read_ahead(const uint8_t *from, const uint8_t *to, const uint8_t *end)
{
    enum { DISTANCE = 2048, CACHE_LINE = 64, MAX_BYTES = 256 };
    for (ptrdiff_t at = 0; at < to - from && at < MAX_BYTES && at + DISTANCE < end - from;
         at += CACHE_LINE) {
        prefetch(from + at + DISTANCE);
    }
}

/* mapping.c: fills the map from the dirty part of the log, as far as it can. */
void pass_map(struct pass *pass);

#endif
