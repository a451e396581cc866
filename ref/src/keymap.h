/* The cleaner's map from a key to its latest offset. Keys are compared whole, where Kafka compares
 * their MD5 digests. */
#ifndef KEYMAP_H
#define KEYMAP_H

#include "batch.h"

enum { KEYMAP_QUEUE = 32 };

struct keymap {
    int64_t capacity;
    int64_t count; /* exact once it can have reached the capacity */
    int64_t first;
    struct buffer successors; /* for each offset from `first`, an int32_t: its key's next, or 0 */
    struct buffer slots;
    struct buffer entries;
    size_t queued;
    struct put {
        retcon_bytes key;
        int64_t offset;
        uint32_t hash;
    } queue[KEYMAP_QUEUE];
};

/* These three return false on a failed allocation. Open a map of all zeros for the offsets from
 * `first` up to `end`, put them in rising order, and flush it. Keys are borrowed until then. */
bool keymap_open(const retcon_allocator *heap, struct keymap *map, int64_t capacity, int64_t first,
                 int64_t end);
bool keymap_put(const retcon_allocator *heap, struct keymap *map, retcon_bytes key, int64_t offset);
bool keymap_flush(const retcon_allocator *heap, struct keymap *map);

static inline bool keymap_is_full(const struct keymap *map)
{
    return map->count >= map->capacity;
}

/* A later offset with this record's key, or NONE. The record was put, or lies below `first`. */
int64_t keymap_later(const struct keymap *map, retcon_bytes key, int64_t offset);

void keymap_free(const retcon_allocator *heap, struct keymap *map);

#endif
