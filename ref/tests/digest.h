/* One number for all that a log shows of itself, to tell whether a call changed anything. */
#ifndef DIGEST_H
#define DIGEST_H

#include "retcon.h"

#include <stdlib.h>

static inline uint64_t digest_bytes(uint64_t digest, retcon_bytes bytes)
{
    for (int64_t i = 0; i < bytes.size; i++) {
        digest = (digest ^ bytes.data[i]) * 0x100000001b3;
    }
    return digest * 31 + (uint64_t)bytes.size;
}

static inline uint64_t digest_log(retcon_log *log)
{
    const retcon_api *table = retcon_plugin();
    retcon_bytes json;
    retcon_shape shape;
    if (table->inspect(log, &json) != RETCON_OK) {
        abort();
    }
    uint64_t digest = digest_bytes(0, json);
    for (int64_t i = 0; table->describe(log, &shape) == RETCON_OK && i < shape.segment_count; i++) {
        retcon_files files;
        if (table->export_segment(log, shape.segments[i].base, &files) != RETCON_OK) {
            abort();
        }
        digest = digest_bytes(digest, files.log);
        digest = digest_bytes(digest, files.index);
        digest = digest_bytes(digest, files.timeindex);
    }
    return digest;
}

#endif
