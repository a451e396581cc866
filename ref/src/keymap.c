/* Open addressing, at most half full. A pass spends its time waiting for this table's memory. So
 * keys are copied next to their numbers, and puts queue up while their slots and entries are
 * fetched together. */
#include "keymap.h"

struct slot {
    uint32_t hash;
    uint32_t place; /* of its entry, in words from 1; 0 if the slot is free */
};

struct entry {
    uint32_t number;
    int32_t size;
    uint8_t key[]; /* padded to whole words */
};

enum { WORD = sizeof(uint64_t), FIRST_SLOTS = 16 };

static uint64_t mix(uint64_t hash, uint64_t word)
{
    hash = (hash ^ word) * 0x9e3779b97f4a7c15;
    return hash ^ hash >> 32;
}

static inline uint64_t word_at(const uint8_t *at)
{
    uint64_t word = 0;
    memcpy(&word, at, WORD);
    return word;
}

/* The key's last word, which may overlap the one before it; or all of a shorter key. */
static inline uint64_t last_word(retcon_bytes key)
{
    if (key.size >= WORD) {
        return word_at(key.data + key.size - WORD);
    }
    uint64_t word = 0;
    for (int64_t i = 0; i < key.size; i++) {
        word = word << 8 | key.data[i];
    }
    return word;
}

static inline uint32_t hash_of(const struct keymap *map, retcon_bytes key)
{
    if (map->numbered) {
        return (uint32_t)get_int32(key.data);
    }
    uint64_t hash = (uint64_t)key.size;
    for (int64_t i = 0; i < key.size - WORD; i += WORD) {
        hash = mix(hash, word_at(key.data + i));
    }
    return (uint32_t)mix(mix(hash, last_word(key)), 0);
}

/* Most keys are a few words long, for which a call to memcmp() costs more than the comparing. */
static inline bool same_key(retcon_bytes a, retcon_bytes b)
{
    if (a.size != b.size) {
        return false;
    }
    uint64_t difference = last_word(a) ^ last_word(b);
    for (int64_t i = 0; i < a.size - WORD; i += WORD) {
        difference |= word_at(a.data + i) ^ word_at(b.data + i);
    }
    return difference == 0;
}

static size_t entry_size(int64_t key_size)
{
    return sizeof(struct entry) + ((size_t)key_size + WORD - 1) / WORD * WORD;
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
static inline struct slot *probe(const struct keymap *map, retcon_bytes key, uint32_t hash)
{
    for (size_t index = hash;; index++) {
        struct slot *slot = slot_at(&map->slots, index);
        if (!slot->place) {
            return slot;
        }
        const struct entry *entry = entry_of(map, slot);
        if (slot->hash == hash && same_key(key, (retcon_bytes){entry->key, entry->size})) {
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

static bool insert(const retcon_allocator *heap, struct keymap *map, const struct put *put)
{
    bool is_crowded = !map->numbered && (size_t)map->count >= slot_count(&map->slots) / 2;
    if (is_crowded && !grow(heap, map)) {
        return false;
    }
    struct slot *slot = probe(map, put->key, put->hash);
    if (!slot->place) {
        size_t place = map->entries.size / WORD + 1;
        size_t size = entry_size(put->key.size);
        if (place > UINT32_MAX || !buffer_reserve(heap, &map->entries, size)) {
            return false;
        }
        struct entry *entry = buffer_take(&map->entries, size);
        entry->size = (int32_t)put->key.size;
        memcpy(entry->key, put->key.data, (size_t)put->key.size);
        *slot = (struct slot){put->hash, (uint32_t)place};
        map->count++;
    }
    entry_of(map, slot)->number = put->number;
    return true;
}

bool keymap_open(const retcon_allocator *heap, struct keymap *map, int64_t capacity)
{
    map->capacity = capacity;
    return grow(heap, map);
}

bool keymap_open_numbered(const retcon_allocator *heap, struct keymap *map, int64_t capacity,
                          int64_t keys)
{
    size_t slots = FIRST_SLOTS;
    while (slots < (size_t)keys) {
        slots *= 2;
    }
    map->capacity = capacity;
    map->numbered = true;
    return buffer_zeros(heap, &map->slots, slots * sizeof(struct slot));
}

bool keymap_put(const retcon_allocator *heap, struct keymap *map, retcon_bytes key, size_t number)
{
    if (number > UINT32_MAX) {
        return false;
    }
    uint32_t hash = hash_of(map, key);
    prefetch(slot_at(&map->slots, hash));
    map->queue[map->queued++] = (struct put){key, (uint32_t)number, hash};
    bool may_wait = map->queued < KEYMAP_QUEUE && map->count + (int64_t)map->queued < map->capacity;
    return may_wait || keymap_flush(heap, map);
}

/* The key is most likely in the first entry with its hash, which may cross a cache line. */
static void prefetch_entry(const struct keymap *map, const struct put *put)
{
    const struct slot *slot = slot_at(&map->slots, put->hash);
    for (size_t index = put->hash; slot->place && slot->hash != put->hash;) {
        slot = slot_at(&map->slots, ++index);
    }
    if (slot->place) {
        size_t first = (size_t)(slot->place - 1) * WORD;
        size_t end = first + entry_size(put->key.size);
        prefetch(map->entries.data + first);
        prefetch(map->entries.data + (end < map->entries.size ? end : map->entries.size) - 1);
    }
}

bool keymap_flush(const retcon_allocator *heap, struct keymap *map)
{
    for (size_t i = 0; i < map->queued; i++) {
        prefetch_entry(map, &map->queue[i]);
    }
    for (size_t i = 0; i < map->queued; i++) {
        if (!insert(heap, map, &map->queue[i])) {
            return false;
        }
    }
    map->queued = 0;
    return true;
}

int64_t keymap_get(const struct keymap *map, retcon_bytes key)
{
    const struct slot *slot = probe(map, key, hash_of(map, key));
    return slot->place ? (int64_t)entry_of(map, slot)->number : NONE;
}

void keymap_prefetch(const struct keymap *map, retcon_bytes key)
{
    prefetch(slot_at(&map->slots, hash_of(map, key)));
}

bool keymap_next(const struct keymap *map, size_t *position, retcon_bytes *key)
{
    if (*position >= map->entries.size) {
        return false;
    }
    const struct entry *entry = (const struct entry *)(map->entries.data + *position);
    *key = (retcon_bytes){entry->key, entry->size};
    *position += entry_size(entry->size);
    return true;
}

void keymap_mark_latest(const struct keymap *map, uint8_t *marks, uint8_t mark)
{
    for (size_t at = 0; at < map->entries.size;) {
        const struct entry *entry = (const struct entry *)(map->entries.data + at);
        marks[entry->number] = mark;
        at += entry_size(entry->size);
    }
}

void keymap_free(const retcon_allocator *heap, struct keymap *map)
{
    buffer_free(heap, &map->slots);
    buffer_free(heap, &map->entries);
}
