/* A small plug-in to start from: records in an array, with retention by time and no compaction.
 *
 *     cc -shared -fPIC -I ref/include -o libtinylog.so ref/example/tinylog.c
 *     retcon run --target lib:libtinylog.so
 *
 * It refuses every setting that it would not honour, so the cases that need one are `unsupported`.
 */
#include "retcon.h"

#include <stdlib.h>
#include <string.h>

struct retcon_log {
    retcon_record *records; /* from start to end */
    int64_t start;
    int64_t end;
    int64_t now;
    int64_t retention_ms;
    const char *message;
};

static retcon_status refuse(retcon_log *log, retcon_status status, const char *message)
{
    log->message = message;
    return status;
}

/* Points the field at a copy of its bytes. A real log would survive running out of memory. */
static void keep(retcon_bytes *field)
{
    size_t size = field->size > 0 ? (size_t)field->size : 0;
    uint8_t *copy = malloc(size + 1);
    if (!copy) {
        abort();
    }
    field->data = size ? memcpy(copy, field->data, size) : copy;
}

static void drop_first(retcon_log *log, int64_t count)
{
    if (count == 0) {
        return;
    }
    for (int64_t i = 0; i < count; i++) {
        free((void *)log->records[i].key.data);
        free((void *)log->records[i].value.data);
    }
    log->start += count;
    memmove(log->records, log->records + count,
            (size_t)(log->end - log->start) * sizeof *log->records);
}

static retcon_log *tiny_create(const retcon_allocator *allocator)
{
    (void)allocator;
    return calloc(1, sizeof(retcon_log));
}

static void tiny_destroy(retcon_log *log)
{
    drop_first(log, log->end - log->start);
    free(log->records);
    free(log);
}

static const char *tiny_message(const retcon_log *log)
{
    return log->message;
}

static retcon_status tiny_open(retcon_log *log, const retcon_setting *settings, int64_t count,
                               int64_t now)
{
    int64_t retention_ms = 604800000;
    for (int64_t i = 0; i < count; i++) {
        const char *name = settings[i].name;
        if (strcmp(name, "retention.ms") == 0) {
            retention_ms = strtoll(settings[i].value, NULL, 10);
        } else if (strcmp(name, "cleanup.policy") != 0 ||
                   strcmp(settings[i].value, "delete") != 0) {
            return refuse(log, RETCON_UNSUPPORTED, "only retention.ms, under the policy delete");
        }
    }
    drop_first(log, log->end - log->start);
    *log = (retcon_log){.records = log->records, .now = now, .retention_ms = retention_ms};
    return RETCON_OK;
}

static retcon_status tiny_append(retcon_log *log, const retcon_record *records, int64_t count,
                                 const retcon_bytes *txn, int64_t *offsets)
{
    (void)txn; /* always NULL without RETCON_CAN_TRANSACTIONS */
    size_t size = (size_t)(log->end - log->start + count) * sizeof *records;
    retcon_record *grown = realloc(log->records, size);
    if (!grown) {
        return refuse(log, RETCON_NO_MEMORY, "out of memory");
    }
    log->records = grown;
    for (int64_t i = 0; i < count; i++) {
        retcon_record *record = &log->records[log->end - log->start];
        *record = (retcon_record){log->end, log->now, records[i].key, records[i].value, NULL, 0};
        keep(&record->key);
        keep(&record->value);
        offsets[i] = log->end++;
    }
    return RETCON_OK;
}

static retcon_status tiny_read(retcon_log *log, int64_t from, int32_t committed, retcon_page *page)
{
    (void)committed;
    if (from < log->start || from > log->end) {
        return refuse(log, RETCON_OUT_OF_RANGE, "no such offset");
    }
    page->count = log->end - from;
    page->records = page->count ? &log->records[from - log->start] : NULL;
    return RETCON_OK;
}

static retcon_status tiny_describe(retcon_log *log, retcon_shape *shape)
{
    *shape = (retcon_shape){.start = log->start, .end = log->end};
    return RETCON_OK;
}

static retcon_status tiny_set_time(retcon_log *log, int64_t now)
{
    log->now = now;
    return RETCON_OK;
}

/* Under the policy `delete` nothing is ever due. Saying so spares the harness a wait. */
static retcon_status tiny_clean(retcon_log *log, int32_t force)
{
    (void)log;
    (void)force;
    return RETCON_OK;
}

static retcon_status tiny_retain(retcon_log *log)
{
    int64_t expired = 0;
    while (log->retention_ms >= 0 && expired < log->end - log->start &&
           log->now - log->records[expired].timestamp > log->retention_ms) {
        expired++;
    }
    drop_first(log, expired);
    return RETCON_OK;
}

const retcon_api *retcon_plugin(void)
{
    static const retcon_api api = {
        .abi_version = RETCON_ABI_VERSION,
        .size = sizeof api,
        .name = "tinylog",
        .version = "1.0",
        .capabilities = RETCON_CAN_CLOCK | RETCON_CAN_CLEAN | RETCON_CAN_RETAIN,
        .create = tiny_create,
        .destroy = tiny_destroy,
        .message = tiny_message,
        .open = tiny_open,
        .append = tiny_append,
        .read = tiny_read,
        .describe = tiny_describe,
        .set_time = tiny_set_time,
        .clean = tiny_clean,
        .retain = tiny_retain,
    };
    return &api;
}
