/* Record batches in Kafka's format v2. The log holds these very bytes, so every size
 * that a rule depends on is Kafka's. Only the checksum waits until the bytes are exported. */
#ifndef BATCH_H
#define BATCH_H

#include "buffer.h"
#include "wire.h"

/* Where the header's fields are. */
enum {
    AT_BASE_OFFSET = 0,
    AT_LENGTH = 8,
    AT_LEADER_EPOCH = 12,
    AT_MAGIC = 16,
    AT_CHECKSUM = 17,
    AT_ATTRIBUTES = 21,
    AT_LAST_OFFSET_DELTA = 23,
    AT_BASE_TIMESTAMP = 27,
    AT_MAX_TIMESTAMP = 35,
    AT_PRODUCER = 43,
    AT_PRODUCER_EPOCH = 51,
    AT_SEQUENCE = 53,
    AT_COUNT = 57,
    BATCH_HEADER_SIZE = 61,
    /* An outline (partition/outline.h) puts two fields to other uses. */
    AT_ORIGIN = AT_LEADER_EPOCH,
    AT_STORED_SIZE = AT_CHECKSUM
};

enum {
    BATCH_CODEC = 0x07,
    BATCH_LOG_APPEND_TIME = 0x08,
    BATCH_TRANSACTIONAL = 0x10,
    BATCH_CONTROL = 0x20,
    BATCH_HAS_HORIZON = 0x40, /* the base timestamp is the delete horizon */
    BATCH_OUTLINE = 0x80      /* not Kafka's: the values are left out */
};

enum { MAGIC = 2 };

/* No offset, producer, sequence or horizon. */
enum { NONE = -1 };

/* A header, decoded. */
struct batch {
    const uint8_t *bytes;
    const uint8_t *records; /* as stored, until batch_decompress() */
    const uint8_t *records_end;
    int64_t size;
    int64_t base;
    int64_t last;
    int64_t base_timestamp;
    int64_t max_timestamp;
    int64_t producer;
    int32_t sequence;
    int32_t count; /* of the records that are left */
    int16_t epoch;
    unsigned attributes;
};

/* A record of a batch, decoded up to its headers. */
struct record {
    int64_t offset;
    int64_t timestamp;
    retcon_bytes key;
    retcon_bytes value;
    const uint8_t *payload; /* key, value and headers, as encoded */
    const uint8_t *headers;
    const uint8_t *end;
};

static inline struct batch batch_at(const uint8_t *bytes)
{
    int64_t base = get_int64(bytes + AT_BASE_OFFSET);
    int64_t size = AT_LEADER_EPOCH + (int64_t)get_int32(bytes + AT_LENGTH);
    return (struct batch){
        .bytes = bytes,
        .records = bytes + BATCH_HEADER_SIZE,
        .records_end = bytes + size,
        .size = size,
        .base = base,
        .last = base + get_int32(bytes + AT_LAST_OFFSET_DELTA),
        .base_timestamp = get_int64(bytes + AT_BASE_TIMESTAMP),
        .max_timestamp = get_int64(bytes + AT_MAX_TIMESTAMP),
        .producer = get_int64(bytes + AT_PRODUCER),
        .sequence = get_int32(bytes + AT_SEQUENCE),
        .count = get_int32(bytes + AT_COUNT),
        .epoch = get_int16(bytes + AT_PRODUCER_EPOCH),
        .attributes = bytes[AT_ATTRIBUTES + 1],
    };
}

/* Decodes the batch at `*position` and moves past it; false at the end of the data. */
static inline bool batch_next(const struct buffer *data, size_t *position, struct batch *batch)
{
    if (*position >= data->size) {
        return false;
    }
    *batch = batch_at(data->data + *position);
    *position += (size_t)batch->size;
    return true;
}

static inline bool batch_is_marker(const struct batch *batch)
{
    return batch->attributes & BATCH_CONTROL;
}

static inline bool batch_in_txn(const struct batch *batch)
{
    return batch->attributes & BATCH_TRANSACTIONAL;
}

static inline int32_t batch_codec(const struct batch *batch)
{
    return (int32_t)(batch->attributes & BATCH_CODEC);
}

/* What the batch takes up on Kafka's disk. */
static inline int64_t batch_stored_size(const struct batch *batch)
{
    return batch->attributes & BATCH_OUTLINE ? get_int32(batch->bytes + AT_STORED_SIZE)
                                             : batch->size;
}

static inline int64_t batch_horizon(const struct batch *batch)
{
    return batch->attributes & BATCH_HAS_HORIZON ? batch->base_timestamp : NONE;
}

static inline retcon_bytes get_field(const uint8_t **cursor)
{
    int64_t size = get_varint(cursor);
    retcon_bytes field = {*cursor, size};
    *cursor += size > 0 ? size : 0;
    return field;
}

/* Decodes the record after `*record`, which starts as all zeros; false at the end of the batch. */
static inline bool record_next(const struct batch *batch, struct record *record)
{
    const uint8_t *at = record->end ? record->end : batch->records;
    if (at == batch->records_end) {
        return false;
    }
    int64_t size = get_varint(&at);
    record->end = at + size;
    at++; /* attributes, unused */
    int64_t timestamp = wrapping_add(batch->base_timestamp, get_varint(&at));
    record->timestamp =
        batch->attributes & BATCH_LOG_APPEND_TIME ? batch->max_timestamp : timestamp;
    record->offset = batch->base + get_varint(&at);
    record->payload = at;
    record->key = get_field(&at);
    record->value = get_field(&at);
    record->headers = at;
    return true;
}

/* Can record_next() and a reader of headers go through these records without leaving them? */
bool batch_records_are_sound(const struct batch *batch);

/* The size of a record whose key, value and headers take up `payload` bytes. */
int64_t record_size(int64_t timestamp_delta, int64_t offset_delta, int64_t payload);

/* The size of a batch of these records. */
int64_t batch_measure(const retcon_record *records, int64_t count);

/* Encodes a new, uncompressed batch of `batch->count` records, whose offsets run from its base. */
void batch_write(uint8_t *out, const struct batch *batch, const retcon_record *records);

/* The most that batch_rewrite() can write. A new base timestamp lengthens the records' deltas. */
size_t batch_rewrite_bound(const struct batch *batch, size_t count);

/* Encodes, uncompressed, what the cleaner leaves of a batch: these records (with none, an empty
 * batch), and a horizon unless that is negative. The offsets that the batch spans stay as they
 * were. */
void batch_rewrite(uint8_t *out, const struct batch *original, const struct record *records,
                   size_t count, int64_t horizon);

/* The one record of a commit or abort marker. */
retcon_record marker_record(bool commit, int64_t now);

/* RETCON_COMMIT, RETCON_ABORT, or RETCON_NO_MARKER for data and for an emptied marker. */
int32_t batch_marker(const struct batch *batch);

/* Fills in the CRC-32C of every batch. */
void batches_checksum(struct buffer *data);

#endif
