/* Plays a loaded partition forward. It decides nothing: it asks the cleaner and retention. */
#include "cleaner.h"
#include "partition.h"
#include "retention.h"

void partition_drop_copy(retcon_partition *partition)
{
    partition->copy.producers = (struct producers){0};
    log_free(&partition->copy);
    partition->copy = (retcon_log){0};
}

retcon_status retcon_partition_begin(retcon_partition *partition, const retcon_setting *settings,
                                     int64_t count, int64_t now, int64_t flags)
{
    retcon_log *loaded = &partition->loaded;
    retcon_log *copy = &partition->copy;
    partition_drop_copy(partition);
    *copy = *loaded;
    copy->segment_storage = (struct buffer){0};
    copy->count = 0;
    for (size_t i = 0; i < loaded->count; i++) {
        if (!log_reserve_segment(copy)) {
            return out_of_memory(loaded);
        }
        copy->segments[i] = loaded->segments[i];
        copy->segments[copy->count++].borrowed = true;
    }
    copy->now = now;
    copy->uncleanable = flags & FORECAST_WITHOUT_CLEANER;
    copy->config = config_default();
    partition->source.recompresses = flags & FORECAST_RECOMPRESSES;
    partition->source.resized = 0;
    return config_apply(&loaded->why, &copy->config, settings, count);
}

static bool is_due(retcon_log *log, int64_t task, int64_t now)
{
    log->now = now;
    return task == TASK_CLEAN ? cleaner_schedule(log, false).runs : retention_plan(log).expired > 0;
}

/* On an idle log, what is due stays due as time passes. So its first moment can be searched for. */
int64_t retcon_partition_due(const retcon_partition *partition, int64_t task)
{
    retcon_log log = partition->copy;
    int64_t early = log.now;
    int64_t late = INT64_MAX;
    if (is_due(&log, task, early)) {
        return early;
    }
    if (!is_due(&log, task, late)) {
        return NONE;
    }
    while (late - early > 1) {
        int64_t middle = early + (late - early) / 2;
        *(is_due(&log, task, middle) ? &late : &early) = middle;
    }
    return late;
}

retcon_status retcon_partition_run(retcon_partition *partition, int64_t task, int64_t now,
                                   int64_t *start)
{
    retcon_log *log = &partition->copy;
    log->now = now;
    retcon_status status = task == TASK_CLEAN ? log_clean(log, false) : log_retain(log);
    partition->loaded.why = log->why;
    *start = log->start;
    return status;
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
        if (record.offset >= log->start) {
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
