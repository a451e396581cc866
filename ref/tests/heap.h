/* An allocator that counts its live blocks, and can be told to fail one request. */
#ifndef HEAP_H
#define HEAP_H

#include "retcon.h"

#include <stdlib.h>

struct heap {
    long live;
    long countdown; /* the request that brings it from 1 to 0 fails */
};

static inline void *heap_resize(void *context, void *block, uint64_t size)
{
    struct heap *heap = context;
    if (size == 0) {
        heap->live--;
        free(block);
        return NULL;
    }
    if (heap->countdown > 0) {
        heap->countdown--;
        if (heap->countdown == 0) {
            return NULL;
        }
    }
    heap->live += block == NULL;
    return realloc(block, (size_t)size);
}

#endif
