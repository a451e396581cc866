/* The cleaner's map from a key to its latest offset. Keys are compared whole, where Kafka compares
 * their MD5 digests. */
#ifndef KEYMAP_H
#define KEYMAP_H

#include "batch.h"

/* All zeros is an empty map. */
struct keymap {
    int64_t count;
    struct buffer slots;
    struct buffer entries;
};

/* Where the key's offset is kept, until the next call: NONE there if the key is new. NULL on a
 * failed allocation. */
int64_t *keymap_entry(const retcon_allocator *heap, struct keymap *map, retcon_bytes key);

/* The key's offset, or NONE. */
int64_t keymap_get(const struct keymap *map, retcon_bytes key);

void keymap_free(const retcon_allocator *heap, struct keymap *map);

#endif
