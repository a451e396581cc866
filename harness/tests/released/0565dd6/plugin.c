/* A plug-in for ABI version 1: a log of short records that keeps everything. */
#include "retcon.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_RECORDS = 64, MAX_BYTES = 16 };

struct retcon_log {
    retcon_record records[MAX_RECORDS];
    uint8_t bytes[MAX_RECORDS][2][MAX_BYTES];
    int64_t end;
};

static retcon_log *create(const retcon_allocator *allocator)
{
    (void)allocator;
    return calloc(1, sizeof(retcon_log));
}

static void destroy(retcon_log *log)
{
    free(log);
}

static const char *message(const retcon_log *log)
{
    (void)log;
    return "only short records, and no settings";
}

static retcon_status open_log(retcon_log *log, const retcon_setting *settings, int64_t count,
                              int64_t now)
{
    (void)settings;
    (void)now;
    log->end = 0;
    return count ? RETCON_UNSUPPORTED : RETCON_OK;
}

static retcon_bytes copied(uint8_t *to, retcon_bytes from)
{
    if (from.size > 0) {
        memcpy(to, from.data, (size_t)from.size);
    }
    return (retcon_bytes){to, from.size};
}

static retcon_status append(retcon_log *log, const retcon_record *records, int64_t count,
                            const retcon_bytes *txn, int64_t *offsets)
{
    (void)txn;
    for (int64_t i = 0; i < count; i++) {
        int64_t at = offsets[i] = log->end + i;
        retcon_record record = records[i];
        if (at >= MAX_RECORDS || record.key.size > MAX_BYTES || record.value.size > MAX_BYTES) {
            return RETCON_UNSUPPORTED;
        }
        log->records[at] = (retcon_record){.offset = at, .timestamp = record.timestamp};
        log->records[at].key = copied(log->bytes[at][0], record.key);
        log->records[at].value = copied(log->bytes[at][1], record.value);
    }
    log->end += count;
    return RETCON_OK;
}

static retcon_status read_log(retcon_log *log, int64_t from, int32_t committed, retcon_page *page)
{
    (void)committed;
    if (from < 0 || from > log->end) {
        return RETCON_OUT_OF_RANGE;
    }
    *page = (retcon_page){log->records + from, log->end - from};
    return RETCON_OK;
}

static retcon_status describe(retcon_log *log, retcon_shape *shape)
{
    *shape = (retcon_shape){.end = log->end};
    return RETCON_OK;
}

static retcon_status set_time(retcon_log *log, int64_t now)
{
    (void)log;
    (void)now;
    return RETCON_OK;
}

const retcon_api *retcon_plugin(void)
{
    /* A harness that reads beyond the table's size finds wild pointers. */
    static struct {
        retcon_api api;
        uint8_t beyond[512];
    } table;
    table.api = (retcon_api){
        .abi_version = RETCON_ABI_VERSION,
        .size = sizeof table.api,
        .name = "plugin",
        .capabilities = RETCON_CAN_CLOCK | RETCON_CAN_TIMESTAMPS,
        .create = create,
        .destroy = destroy,
        .message = message,
        .open = open_log,
        .append = append,
        .read = read_log,
        .describe = describe,
        .set_time = set_time,
    };
    memset(table.beyond, 0xff, sizeof table.beyond);
    return &table.api;
}
