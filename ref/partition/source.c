/* Bytes that the reference did not write. Nothing reads them before they have passed here. */
#include "outline.h"

#include <inttypes.h>

enum { LEAST_OLD_LENGTH = 14 }; /* of a message in format v0 */

static retcon_status check_frame(const uint8_t *bytes, struct message *why)
{
    int32_t length = get_int32(bytes + AT_LENGTH);
    if (bytes[AT_MAGIC] < MAGIC && length >= LEAST_OLD_LENGTH) {
        return refuse(why, RETCON_UNSUPPORTED, "it has format v%d", bytes[AT_MAGIC]);
    }
    if (length < BATCH_HEADER_SIZE - AT_LEADER_EPOCH || length > INT32_MAX - AT_LEADER_EPOCH) {
        return refuse(why, RETCON_INVALID_RECORD, "its length is %" PRId32, length);
    }
    if (bytes[AT_MAGIC] != MAGIC) {
        return refuse(why, RETCON_INVALID_RECORD, "its magic byte is %d", bytes[AT_MAGIC]);
    }
    int64_t base = get_int64(bytes + AT_BASE_OFFSET);
    if (base < 0 || base > INT64_MAX - INT32_MAX - 1) {
        return refuse(why, RETCON_INVALID_RECORD, "its base offset is %" PRId64, base);
    }
    return RETCON_OK;
}

/* What is wrong with the header, or NULL. */
static const char *header_flaw(const struct source *source, const struct batch *batch)
{
    uint32_t checksum = checksum_of(&source->checksum, batch->bytes + AT_ATTRIBUTES,
                                    (size_t)batch->size - AT_ATTRIBUTES);
    if (checksum != (uint32_t)get_int32(batch->bytes + AT_CHECKSUM)) {
        return "its checksum is wrong";
    }
    if (batch->last < batch->base || batch->count < 0) {
        return "its header has a negative count";
    }
    if (batch_codec(batch) > RETCON_ZSTD) {
        return "it names no known codec";
    }
    return batch_in_txn(batch) && batch->producer < 0 ? "its transaction has no producer" : NULL;
}

retcon_status source_open_batch(const retcon_log *log, retcon_bytes bytes, struct batch *batch,
                                struct message *why)
{
    *batch = (struct batch){0};
    if (bytes.size <= AT_MAGIC) {
        return RETCON_OK;
    }
    retcon_status status = check_frame(bytes.data, why);
    if (status != RETCON_OK || get_int32(bytes.data + AT_LENGTH) > bytes.size - AT_LEADER_EPOCH) {
        return status;
    }
    *batch = batch_at(bytes.data);
    const char *flaw = header_flaw(log->source, batch);
    if (flaw) {
        return refuse(why, RETCON_INVALID_RECORD, "%s", flaw);
    }
    if (batch_codec(batch) && batch->count > 0) {
        status = batch_decompress(&log->heap, &log->codecs, batch, &log->source->unpacked);
    } else if (batch_codec(batch)) {
        batch->records_end = batch->records;
    } else if (!batch_records_are_sound(batch)) {
        status = RETCON_INTERNAL;
    }
    if (status == RETCON_INTERNAL) {
        return refuse(why, RETCON_INVALID_RECORD, "its records do not match its header");
    }
    return status == RETCON_OK ? status : refuse(why, status, "out of memory");
}

retcon_status source_reread(const retcon_log *log, int64_t segment, int64_t position,
                            int64_t offset, struct batch *batch, struct message *why)
{
    retcon_bytes bytes = {0};
    retcon_status status =
        log->source->reread(log->codecs.context, segment, position, offset, &bytes);
    if (status == RETCON_OK) {
        status = source_open_batch(log, bytes, batch, why);
    }
    if (status == RETCON_NO_MEMORY || (status == RETCON_OK && batch->size > 0)) {
        return status;
    }
    return refuse(why, RETCON_INTERNAL, "segment %" PRId64 " has changed", segment);
}

void source_free(const retcon_allocator *heap, struct source *source)
{
    keymap_free(heap, &source->keys);
    buffer_free(heap, &source->origins);
    buffer_free(heap, &source->unpacked);
    buffer_free(heap, &source->kept);
    buffer_free(heap, &source->rebuilt);
}
