/* What the log knows of transactions. Each has a producer of its own, numbered from 0. */
#ifndef PRODUCERS_H
#define PRODUCERS_H

#include "batch.h"

struct producer {
    int64_t marker; /* its offset; NONE while the transaction is open */
    int64_t ended_at;
    int32_t next_sequence;
    bool aborted;
    /* Kafka's producer state, which a restart can lose. */
    bool known;
    int64_t first; /* the transaction's first offset, or NONE */
    int64_t last;  /* its last offset before the marker, or NONE */
};

struct producers {
    struct buffer all;  /* of struct producer, by id */
    struct buffer open; /* the ids and names of open transactions */
};

static inline int64_t producers_count(const struct producers *producers)
{
    return (int64_t)(producers->all.size / sizeof(struct producer));
}

static inline struct producer *producer_of(const struct producers *producers, int64_t id)
{
    return (struct producer *)producers->all.data + id;
}

/* The producer of the open transaction with this name, or NONE. */
int64_t producers_find(const struct producers *producers, retcon_bytes name);

/* Opens a transaction with a new producer, whose id is the count before the call. */
bool producers_begin(const retcon_allocator *heap, struct producers *producers, retcon_bytes name);

/* Undoes the last producers_begin(), whose first append was refused. */
void producers_cancel(const retcon_allocator *heap, struct producers *producers);

/* Frees the name of a producer's transaction. */
void producers_end(const retcon_allocator *heap, struct producers *producers, int64_t id);

/* Notes a batch of the active segment. */
void producers_observe(struct producers *producers, const struct batch *batch);

/* Loses Kafka's state of every producer. Their clients go on as before. */
void producers_forget(struct producers *producers);

/* The least first offset of an open transaction, or `otherwise`. */
int64_t producers_first_open(const struct producers *producers, int64_t otherwise);

/* Is this a batch of data from an aborted transaction? */
static inline bool producers_aborted(const struct producers *producers, const struct batch *batch,
                                     int64_t start)
{
    if (batch->producer == NONE || batch_is_marker(batch)) {
        return false;
    }
    /* Kafka does not look up aborts whose marker is below the start. */
    const struct producer *producer = producer_of(producers, batch->producer);
    return producer->aborted && producer->marker >= start && producer->first != NONE &&
           producer->first <= batch->last;
}

/* Is this the batch from which Kafka would rebuild an unexpired producer's state? */
bool producers_need(const struct producers *producers, const struct batch *batch, int64_t now);

void producers_free(const retcon_allocator *heap, struct producers *producers);

#endif
