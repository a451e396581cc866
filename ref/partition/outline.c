#include "outline.h"

/* A compressed batch as it was loaded. An outline counts these from 1, and 0 is uncompressed. */
struct origin {
    int64_t segment;
    int32_t position;
    int32_t packed; /* the size of its records on disk */
    int32_t plain;  /* and their size uncompressed */
};

size_t outline_bound(const struct batch *batch)
{
    return BATCH_HEADER_SIZE + (size_t)batch->count * MAX_OUTLINE_RECORD;
}

/* NONE if memory ran out. */
static int64_t key_number(const retcon_allocator *heap, struct keymap *keys, retcon_bytes key)
{
    int64_t number = keymap_get(keys, key);
    if (number != NONE) {
        return number;
    }
    number = keys->count;
    bool added = keymap_put(heap, keys, key, (size_t)number) && keymap_flush(heap, keys);
    return added ? number : NONE;
}

uint8_t *outline_put_record(uint8_t *at, int64_t timestamp_delta, int64_t offset_delta, int64_t key,
                            bool is_tombstone, int64_t payload)
{
    uint8_t *length = at++; /* One byte is enough for it. */
    *at++ = 0;
    at = put_varint(put_varint(at, timestamp_delta), offset_delta);
    at = key == NONE ? put_varint(at, RETCON_NULL)
                     : put_int32(put_varint(at, OUTLINE_KEY_SIZE), key);
    at = put_varint(put_varint(at, is_tombstone ? RETCON_NULL : 0), payload);
    put_varint(length, at - length - 1);
    return at;
}

void outline_close(uint8_t *out, const uint8_t *end, int64_t stored_size)
{
    out[AT_ATTRIBUTES + 1] =
        (uint8_t)((out[AT_ATTRIBUTES + 1] & ~(unsigned)BATCH_CODEC) | BATCH_OUTLINE);
    put_int32(out + AT_LENGTH, end - out - AT_LEADER_EPOCH);
    put_int32(out + AT_STORED_SIZE, stored_size);
    put_int32(out + AT_ORIGIN, 0);
}

/* A table of millions of keys is mostly out of the cache, so a batch's slots are fetched together.
 */
static void prefetch_keys(const struct keymap *keys, const struct batch *batch)
{
    enum { KEYS_THAT_STAY_CACHED = 1 << 17 };
    for (struct record record = {0};
         keys->count > KEYS_THAT_STAY_CACHED && record_next(batch, &record);) {
        if (record.key.size != RETCON_NULL) {
            keymap_prefetch(keys, record.key);
        }
    }
}

bool outline_write(const retcon_log *log, const struct batch *batch, uint8_t *out)
{
    uint8_t *at = out + BATCH_HEADER_SIZE;
    prefetch_keys(&log->source->keys, batch);
    for (struct record record = {0}; record_next(batch, &record);) {
        int64_t key = NONE;
        if (batch_is_marker(
                batch)) { /* A marker keeps its own key, which is as long as a number. */
            key = record.key.size < OUTLINE_KEY_SIZE ? NONE : outline_key(&record);
        } else if (record.key.size != RETCON_NULL) {
            key = key_number(&log->heap, &log->source->keys, record.key);
            if (key == NONE) {
                return false;
            }
        }
        at = outline_put_record(at, wrapping_subtract(record.timestamp, batch->base_timestamp),
                                record.offset - batch->base, key, record.value.size == RETCON_NULL,
                                record.end - record.payload);
    }
    memcpy(out, batch->bytes, BATCH_HEADER_SIZE);
    outline_close(out, at, batch->size);
    if (!batch_codec(batch) || batch->count == 0) {
        return true;
    }
    struct buffer *origins = &log->source->origins;
    struct origin origin = {log_active(log)->base, (int32_t)segment_size(log_active(log)),
                            (int32_t)(batch->size - BATCH_HEADER_SIZE),
                            (int32_t)(batch->records_end - batch->records)};
    put_int32(out + AT_ORIGIN, (int64_t)(origins->size / sizeof origin) + 1);
    return buffer_add(&log->heap, origins, &origin, sizeof origin);
}

/* Does to the real batch what the cleaner did to its outline. Leaves it in `source->rebuilt`. */
static retcon_status recompress(const retcon_log *log, const struct origin *origin,
                                const struct batch *outline)
{
    struct source *source = log->source;
    struct batch real;
    struct message why;
    retcon_status status =
        source_reread(log, origin->segment, origin->position, outline->last, &real, &why);
    if (status != RETCON_OK) {
        return status == RETCON_NO_MEMORY ? status : RETCON_INTERNAL;
    }
    source->kept.size = source->rebuilt.size = 0;
    struct record wanted = {0};
    bool wants = record_next(outline, &wanted);
    for (struct record record = {0}; wants && record_next(&real, &record);) {
        if (record.offset == wanted.offset) {
            if (!buffer_add(&log->heap, &source->kept, &record, sizeof record)) {
                return RETCON_NO_MEMORY;
            }
            wants = record_next(outline, &wanted);
        }
    }
    if (wants) { /* the file has changed */
        return RETCON_INTERNAL;
    }
    size_t count = (size_t)outline->count;
    if (!buffer_reserve(&log->heap, &source->rebuilt, batch_rewrite_bound(&real, count))) {
        return RETCON_NO_MEMORY;
    }
    batch_rewrite(source->rebuilt.data, &real, (const struct record *)source->kept.data, count,
                  batch_horizon(outline));
    source->rebuilt.size = (size_t)batch_at(source->rebuilt.data).size;
    return batch_compress(&log->heap, &log->codecs, batch_codec(&real), &source->rebuilt);
}

/* Uncompressed, the size is exact. Otherwise it is measured, or else what is left is taken to
 * compress as well as the whole did. */
retcon_status outline_resize(const retcon_log *log, const struct batch *original, uint8_t *rebuilt)
{
    struct source *source = log->source;
    struct batch batch = batch_at(rebuilt);
    int64_t size = 0;
    for (struct record record = {0}; record_next(&batch, &record);) {
        size += record_size(wrapping_subtract(record.timestamp, batch.base_timestamp),
                            record.offset - batch.base, outline_payload(&record));
    }
    uint32_t number = batch.count ? (uint32_t)get_int32(original->bytes + AT_ORIGIN) : 0;
    retcon_status status = RETCON_OK;
    if (number) {
        const struct origin *origin = (const struct origin *)source->origins.data + number - 1;
        source->resized++;
        if (source->recompresses) {
            status = recompress(log, origin, &batch);
            size = (int64_t)source->rebuilt.size - BATCH_HEADER_SIZE;
        } else {
            size = (int64_t)((double)size * origin->packed / origin->plain);
        }
    }
    size += BATCH_HEADER_SIZE;
    put_int32(rebuilt + AT_ORIGIN, number);
    put_int32(rebuilt + AT_STORED_SIZE, size < INT32_MAX ? size : INT32_MAX);
    return status;
}
