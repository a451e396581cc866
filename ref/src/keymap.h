/* The cleaner's map from a key to its latest record. Keys are compared whole, where Kafka compares
 * their MD5 digests. Records go by their numbers, counted from the log's first, since offsets can
 * be far apart. */
#ifndef KEYMAP_H
#define KEYMAP_H

#include "batch.h"

enum { KEYMAP_QUEUE = 64 };

struct keymap {
    int64_t capacity;
    int64_t count; /* exact once it can have reached the capacity */
    bool numbered; /* each key is a 32-bit number, and has the slot of that number */
    struct buffer slots;
    struct buffer entries;
    size_t queued;
    struct put {
        retcon_bytes key;
        uint32_t number;
        uint32_t hash;
    } queue[KEYMAP_QUEUE];
};

/* These three return false on a failed allocation. Open a map of all zeros, put records in rising
 * order, and flush it. Keys are borrowed until then. */
bool keymap_open(const retcon_allocator *heap, struct keymap *map, int64_t capacity);
bool keymap_put(const retcon_allocator *heap, struct keymap *map, retcon_bytes key, size_t number);
bool keymap_flush(const retcon_allocator *heap, struct keymap *map);

/* Opens a map whose keys are all numbers below `keys`, as those of outlines are. */
bool keymap_open_numbered(const retcon_allocator *heap, struct keymap *map, int64_t capacity,
                          int64_t keys);

static inline bool keymap_is_full(const struct keymap *map)
{
    return map->count >= map->capacity;
}

/* The number of the latest record with this key, or NONE. */
int64_t keymap_get(const struct keymap *map, retcon_bytes key);

/* Asks for the memory that a lookup of this key will soon read. */
void keymap_prefetch(const struct keymap *map, retcon_bytes key);

/* Gives the keys in the order in which they were first put. `*position` starts at 0. */
bool keymap_next(const struct keymap *map, size_t *position, retcon_bytes *key);

/* Sets `marks[number]` to `mark` for the latest record of each key. */
void keymap_mark_latest(const struct keymap *map, uint8_t *marks, uint8_t mark);

void keymap_free(const retcon_allocator *heap, struct keymap *map);

#endif
