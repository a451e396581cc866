/* A host for the partition loader: one file in memory, and a codec that only flips bits. */
#ifndef LOADED_H
#define LOADED_H

#include "../partition/partition.h"

#include <stdlib.h>

enum { MAX_FLIPPED = 1 << 16 };

struct host {
    retcon_bytes file;
    uint8_t flipped[MAX_FLIPPED];
};

static inline retcon_status flip(void *context, int32_t codec, const retcon_bytes *in,
                                 retcon_bytes *out)
{
    struct host *host = context;
    (void)codec;
    if (in->size > MAX_FLIPPED) {
        return RETCON_INTERNAL;
    }
    for (int64_t i = 0; i < in->size; i++) {
        host->flipped[i] = (uint8_t)~in->data[i];
    }
    *out = (retcon_bytes){host->flipped, in->size};
    return RETCON_OK;
}

/* The file holds the segments end to end, so a later segment's positions lead to wrong bytes. */
static inline retcon_status reread(void *context, int64_t segment, int64_t position, int64_t offset,
                                   retcon_bytes *batch)
{
    const struct host *host = context;
    (void)segment;
    (void)offset;
    *batch = (retcon_bytes){host->file.data + position, host->file.size - position};
    return RETCON_OK;
}

static inline retcon_partition *new_partition(const retcon_allocator *allocator, struct host *host)
{
    return retcon_partition_create(allocator, &(retcon_codecs){flip, flip, host}, reread);
}

#endif
