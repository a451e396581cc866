/* Open addressing, at most half full. Keys are copied next to their offsets, so that a lookup stays
 * in a few megabytes instead of jumping around the log. */
#include "keymap.h"

struct slot {
    uint32_t hash;
    uint32_t place; /* of its entry, in words from 1; 0 if the slot is free */
};

struct entry {
    int64_t offset;
    int64_t size;
    uint8_t key[]; /* padded to whole words */
};

enum { WORD = sizeof(uint64_t), FIRST_SLOTS = 16 };

static uint64_t mix(uint64_t hash, uint64_t word)
{
    hash = (hash ^ word) * 0x9e3779b97f4a7c15;
    return hash ^ hash >> 32;
}

static uint32_t hash_of(retcon_bytes key)
{
    uint64_t hash = (uint64_t)key.size;
    uint64_t word = 0;
    if (key.size < WORD) {
        for (int64_t i = 0; i < key.size; i++) {
            word = word << 8 | key.data[i];
        }
    } else {
        for (int64_t i = 0; i < key.size - WORD; i += WORD) {
            memcpy(&word, key.data + i, WORD);
            hash = mix(hash, word);
        }
        memcpy(&word, key.data + key.size - WORD, WORD); /* may overlap the one before */
    }
    return (uint32_t)mix(mix(hash, word), 0);
}

static size_t slot_count(const struct buffer *slots)
{
    return slots->size / sizeof(struct slot);
}

static struct slot *slot_at(const struct buffer *slots, size_t index)
{
    return (struct slot *)slots->data + (index & (slot_count(slots) - 1));
}

static struct entry *entry_of(const struct keymap *map, const struct slot *slot)
{
    return (struct entry *)(map->entries.data + (size_t)(slot->place - 1) * WORD);
}

/* The key's slot, or the free one that it would take. */
static struct slot *probe(const struct keymap *map, retcon_bytes key, uint32_t hash)
{
    for (size_t index = hash;; index++) {
        struct slot *slot = slot_at(&map->slots, index);
        if (!slot->place) {
            return slot;
        }
        const struct entry *entry = entry_of(map, slot);
        if (slot->hash == hash && bytes_equal(key, (retcon_bytes){entry->key, entry->size})) {
            return slot;
        }
    }
}

static bool grow(const retcon_allocator *heap, struct keymap *map)
{
    struct buffer slots = {0};
    if (!buffer_zeros(heap, &slots,
                      map->slots.size ? 2 * map->slots.size : FIRST_SLOTS * sizeof(struct slot))) {
        return false;
    }
    for (size_t i = 0; i < slot_count(&map->slots); i++) {
        struct slot old = *slot_at(&map->slots, i);
        if (old.place) {
            size_t index = old.hash;
            while (slot_at(&slots, index)->place) {
                index++;
            }
            *slot_at(&slots, index) = old;
        }
    }
    buffer_free(heap, &map->slots);
    map->slots = slots;
    return true;
}

int64_t *keymap_entry(const retcon_allocator *heap, struct keymap *map, retcon_bytes key)
{
    if ((size_t)map->count >= slot_count(&map->slots) / 2 && !grow(heap, map)) {
        return NULL;
    }
    uint32_t hash = hash_of(key);
    struct slot *slot = probe(map, key, hash);
    if (!slot->place) {
        size_t place = map->entries.size / WORD + 1;
        size_t size = sizeof(struct entry) + ((size_t)key.size + WORD - 1) / WORD * WORD;
        if (place > UINT32_MAX || !buffer_reserve(heap, &map->entries, size)) {
            return NULL;
        }
        struct entry *entry = buffer_take(&map->entries, size);
        entry->offset = NONE;
        entry->size = key.size;
        memcpy(entry->key, key.data, (size_t)key.size);
        *slot = (struct slot){hash, (uint32_t)place};
        map->count++;
    }
    return &entry_of(map, slot)->offset;
}

int64_t keymap_get(const struct keymap *map, retcon_bytes key)
{
    if (map->count == 0) {
        return NONE;
    }
    const struct slot *slot = probe(map, key, hash_of(key));
    return slot->place ? entry_of(map, slot)->offset : NONE;
}

void keymap_free(const retcon_allocator *heap, struct keymap *map)
{
    buffer_free(heap, &map->slots);
    buffer_free(heap, &map->entries);
}
