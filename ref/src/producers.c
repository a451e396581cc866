#include "producers.h"

#include <string.h>

enum { PRODUCER_EXPIRY_MS = 86400000 }; /* the broker's producer.id.expiration.ms */

struct open_txn {
    int64_t producer;
    struct buffer name;
};

static size_t open_count(const struct producers *producers)
{
    return producers->open.size / sizeof(struct open_txn);
}

static struct open_txn *open_txn(const struct producers *producers, size_t index)
{
    return (struct open_txn *)producers->open.data + index;
}

int64_t producers_find(const struct producers *producers, retcon_bytes name)
{
    for (size_t i = 0; i < open_count(producers); i++) {
        const struct open_txn *txn = open_txn(producers, i);
        if (bytes_equal(buffer_bytes(&txn->name), name)) {
            return txn->producer;
        }
    }
    return NONE;
}

bool producers_begin(const retcon_allocator *heap, struct producers *producers, retcon_bytes name)
{
    struct open_txn txn = {.producer = producers_count(producers)};
    struct producer producer = {.marker = NONE, .first = NONE, .last = NONE};
    if (!buffer_reserve(heap, &producers->all, sizeof producer) ||
        !buffer_reserve(heap, &producers->open, sizeof txn) ||
        !buffer_add(heap, &txn.name, name.data, (size_t)name.size)) {
        return false;
    }
    memcpy(buffer_take(&producers->all, sizeof producer), &producer, sizeof producer);
    memcpy(buffer_take(&producers->open, sizeof txn), &txn, sizeof txn);
    return true;
}

void producers_cancel(const retcon_allocator *heap, struct producers *producers)
{
    producers->all.size -= sizeof(struct producer);
    producers_end(heap, producers, producers_count(producers));
}

void producers_end(const retcon_allocator *heap, struct producers *producers, int64_t id)
{
    struct open_txn *txn = open_txn(producers, 0);
    while (txn->producer != id) {
        txn++;
    }
    buffer_free(heap, &txn->name);
    *txn = *open_txn(producers, open_count(producers) - 1);
    producers->open.size -= sizeof *txn;
}

void producers_observe(struct producers *producers, const struct batch *batch)
{
    if (batch->producer == NONE) {
        return;
    }
    struct producer *producer = producer_of(producers, batch->producer);
    producer->known = true;
    if (batch_is_marker(batch)) {
        producer->marker = batch->base;
        producer->ended_at = batch->max_timestamp;
        producer->aborted = !marker_commits(batch);
        return;
    }
    if (producer->first == NONE) {
        producer->first = batch->base;
    }
    producer->last = batch->last;
    producer->next_sequence = batch->sequence + (int32_t)(batch->last - batch->base + 1);
}

void producers_forget(struct producers *producers)
{
    for (int64_t id = 0; id < producers_count(producers); id++) {
        struct producer *producer = producer_of(producers, id);
        producer->known = false;
        producer->first = producer->last = NONE;
    }
}

int64_t producers_first_open(const struct producers *producers, int64_t otherwise)
{
    int64_t least = otherwise;
    for (size_t i = 0; i < open_count(producers); i++) {
        int64_t first = producer_of(producers, open_txn(producers, i)->producer)->first;
        if (first != NONE && first < least) {
            least = first;
        }
    }
    return least;
}

bool producers_need(const struct producers *producers, const struct batch *batch, int64_t now)
{
    if (batch->producer == NONE) {
        return false;
    }
    const struct producer *producer = producer_of(producers, batch->producer);
    bool expired = producer->marker != NONE && now - producer->ended_at >= PRODUCER_EXPIRY_MS;
    if (!producer->known || expired) {
        return false;
    }
    return producer->last != NONE ? batch->last == producer->last : batch_is_marker(batch);
}

void producers_free(const retcon_allocator *heap, struct producers *producers)
{
    for (size_t i = 0; i < open_count(producers); i++) {
        buffer_free(heap, &open_txn(producers, i)->name);
    }
    buffer_free(heap, &producers->open);
    buffer_free(heap, &producers->all);
}
