/* The copy of a loaded log that a forecast works on: how it begins, and what is left of it. */
#include "partition.h"
#include "retention.h"

void partition_drop_copy(retcon_partition *partition)
{
    log_free(&partition->copy);
    partition->copy = (retcon_log){0};
}

static bool borrow_segment(retcon_log *copy, struct segment segment)
{
    if (!log_reserve_segment(copy)) {
        return false;
    }
    segment.borrowed = true;
    copy->segments[copy->count++] = segment;
    return true;
}

static bool borrow_segments(retcon_log *copy, const retcon_log *loaded, bool adds_emptied)
{
    for (size_t i = 0; i < loaded->count; i++) {
        struct segment segment = loaded->segments[i];
        int64_t first = segment.data.size ? batch_at(segment.data.data).base : segment.base;
        if (adds_emptied && first > segment.base) {
            if (!borrow_segment(copy, segment_new(segment.base, &copy->config, copy->now))) {
                return false;
            }
            segment.base = first;
        }
        if (!borrow_segment(copy, segment)) {
            return false;
        }
    }
    return true;
}

/* A forecast may end their transactions, so it needs producers of its own. */
static bool copy_producers(const retcon_allocator *heap, struct producers *copy,
                           const struct producers *loaded)
{
    if (!buffer_reserve(heap, &copy->all, loaded->all.size) ||
        !buffer_add(heap, &copy->open, loaded->open.data, loaded->open.size)) {
        return false;
    }
    for (size_t i = 0; i < producers_count(loaded); i++) {
        const struct producer *original = (const struct producer *)loaded->all.data + i;
        struct producer *producer = buffer_take(&copy->all, sizeof *producer);
        *producer = *original;
        producer->aborts = (struct buffer){0};
        if (!buffer_add(heap, &producer->aborts, original->aborts.data, original->aborts.size)) {
            return false;
        }
    }
    return true;
}

retcon_status retcon_partition_begin(retcon_partition *partition, const retcon_setting *settings,
                                     int64_t count, const struct premises *premises)
{
    retcon_log *loaded = &partition->loaded;
    retcon_log *copy = &partition->copy;
    partition_drop_copy(partition);
    *copy = *loaded;
    copy->segment_storage = (struct buffer){0};
    copy->producers = (struct producers){0};
    copy->count = 0;
    copy->now = premises->now;
    copy->uncleanable = premises->lacks_cleaner;
    copy->config = config_default();
    if (!borrow_segments(copy, loaded, premises->emptied_segments) ||
        !copy_producers(&copy->heap, &copy->producers, &loaded->producers)) {
        return out_of_memory(loaded);
    }
    log_raise_start(copy, premises->start < copy->end ? premises->start : copy->end);
    if (premises->checkpoint != NONE) {
        copy->checkpoint = premises->checkpoint;
    }
    partition->source.recompresses = premises->recompresses;
    partition->source.resized = 0;
    return config_apply(&loaded->why, &copy->config, settings, count);
}

static bool add_offset(const retcon_allocator *heap, struct buffer *ranges, int64_t offset)
{
    int64_t *last = ranges->size ? (int64_t *)(ranges->data + ranges->size) - 1 : NULL;
    if (last && *last == offset - 1) {
        *last = offset;
        return true;
    }
    const int64_t range[] = {offset, offset};
    return buffer_add(heap, ranges, range, sizeof range);
}

static bool add_offsets(retcon_partition *partition, const struct batch *batch, int64_t *records)
{
    const retcon_log *log = &partition->copy;
    for (struct record record = {0}; !batch_is_marker(batch) && record_next(batch, &record);) {
        if (record.offset >= log->start && record.offset < partition->loaded.end) {
            ++*records;
            if (!add_offset(&log->heap, &partition->reply, record.offset)) {
                return false;
            }
        }
    }
    return true;
}

retcon_status retcon_partition_extent(retcon_partition *partition, struct extent *extent)
{
    const retcon_log *log = &partition->copy;
    *extent = (struct extent){.start = log->start,
                              .end = log->end,
                              .bytes = log->bytes,
                              .resized = partition->source.resized,
                              .stuck = retention_is_stalled(log)};
    partition->reply.size = 0;
    for (size_t i = 0; i < log->count; i++) {
        struct batch batch;
        for (size_t at = 0; batch_next(&log->segments[i].data, &at, &batch);) {
            if (!add_offsets(partition, &batch, &extent->records)) {
                return out_of_memory(&partition->loaded);
            }
        }
    }
    extent->offsets = buffer_bytes(&partition->reply);
    return RETCON_OK;
}
