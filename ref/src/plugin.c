/* The reference behind the ABI. Arguments are checked here, and nowhere else. */
#include "plugin.h"

#include "cleaner.h"
#include "roll.h"
#include "tiers.h"

static retcon_status bad(retcon_log *log, const char *why)
{
    return log ? refuse(&log->why, RETCON_BAD_ARGUMENT, "%s", why) : RETCON_BAD_ARGUMENT;
}

static bool is_open(const retcon_log *log)
{
    return log && log->count > 0;
}

static retcon_status not_ready(retcon_log *log)
{
    return bad(log, is_open(log) ? "a null pointer, or a size out of range" : "no log is open");
}

static bool valid_array(const void *items, int64_t count)
{
    return count == 0 || (items && count > 0 && count <= INT32_MAX);
}

static bool valid_bytes(retcon_bytes bytes)
{
    return valid_array(bytes.data, bytes.size);
}

static bool valid_field(retcon_bytes field)
{
    return field.size == RETCON_NULL || valid_bytes(field);
}

static bool valid_record(const retcon_record *record)
{
    bool valid = valid_field(record->key) && valid_field(record->value) &&
                 valid_array(record->headers, record->header_count);
    for (int64_t i = 0; valid && i < record->header_count; i++) {
        valid = valid_bytes(record->headers[i].name) && valid_field(record->headers[i].value);
    }
    return valid;
}

static bool valid_settings(const retcon_setting *settings, int64_t count)
{
    bool valid = valid_array(settings, count);
    for (int64_t i = 0; valid && i < count; i++) {
        valid = settings[i].name && settings[i].value;
    }
    return valid;
}

static retcon_log *api_create(const retcon_allocator *allocator)
{
    const retcon_allocator *heap = allocator ? allocator : &system_heap;
    retcon_log *log = heap->resize ? heap->resize(heap->context, NULL, sizeof *log) : NULL;
    if (log) {
        *log = (retcon_log){.heap = *heap};
    }
    return log;
}

static retcon_log *api_create_with_bugs(const retcon_allocator *allocator)
{
    retcon_log *log = api_create(allocator);
    if (log) {
        log->bugs = ALL_KAFKA_BUGS;
    }
    return log;
}

static void api_destroy(retcon_log *log)
{
    if (log) {
        log_free(log);
        log->heap.resize(log->heap.context, log, 0);
    }
}

static const char *api_message(const retcon_log *log)
{
    return log ? log->why.text : "no handle";
}

static retcon_status api_open(retcon_log *log, const retcon_setting *settings, int64_t count,
                              int64_t now)
{
    if (!log || !valid_settings(settings, count) || now < 0) {
        return bad(log, "a null pointer, or a negative count or time");
    }
    return log_open(log, settings, count, now);
}

static retcon_status api_produce(retcon_log *log, const retcon_record *records, int64_t count,
                                 const retcon_bytes *txn, const retcon_batch_options *options,
                                 int64_t *offsets)
{
    bool valid = is_open(log) && valid_array(records, count) && valid_array(offsets, count) &&
                 (!txn || valid_bytes(*txn)) && options && valid_field(options->producer) &&
                 options->codec >= RETCON_UNCOMPRESSED && options->codec <= RETCON_ZSTD;
    for (int64_t i = 0; valid && i < count; i++) {
        valid = valid_record(&records[i]);
    }
    int64_t first = 0;
    retcon_status status =
        valid ? log_produce(log, records, count, txn, options, &first) : not_ready(log);
    for (int64_t i = 0; status == RETCON_OK && i < count; i++) {
        offsets[i] = first + i;
    }
    return status;
}

static retcon_status api_append(retcon_log *log, const retcon_record *records, int64_t count,
                                const retcon_bytes *txn, int64_t *offsets)
{
    const retcon_batch_options plain = {.producer = {NULL, RETCON_NULL}};
    return api_produce(log, records, count, txn, &plain, offsets);
}

static retcon_status api_read(retcon_log *log, int64_t from, int32_t committed, retcon_page *page)
{
    return is_open(log) && page ? log_read(log, from, committed, page) : not_ready(log);
}

static retcon_status api_describe(retcon_log *log, retcon_shape *shape)
{
    return is_open(log) && shape ? log_describe(log, shape) : not_ready(log);
}

static retcon_status api_set_time(retcon_log *log, int64_t now)
{
    if (!is_open(log)) {
        return not_ready(log);
    }
    if (now < log->now) {
        return bad(log, "time cannot go back");
    }
    log->now = now;
    return RETCON_OK;
}

static retcon_status api_roll(retcon_log *log)
{
    return is_open(log) ? log_roll(log) : not_ready(log);
}

static retcon_status api_clean(retcon_log *log, int32_t force)
{
    return is_open(log) ? log_clean(log, force) : not_ready(log);
}

static retcon_status api_retain(retcon_log *log)
{
    if (!is_open(log)) {
        return not_ready(log);
    }
    return log->config.tiered ? tiers_retain(log) : log_retain(log);
}

static retcon_status reconfigure(retcon_log *log, const retcon_setting *settings, int64_t count)
{
    for (int64_t i = 0; i < count; i++) {
        if (!settings[i].name) {
            return not_ready(log);
        }
        if (strcmp(settings[i].name, "retcon.dedupe.keys") == 0) {
            return refuse(&log->why, RETCON_INVALID_CONFIG, "%s is fixed when the log is opened",
                          settings[i].name);
        }
    }
    struct config next = log->config;
    retcon_status status = config_apply(&log->why, &next, settings, count);
    return status == RETCON_OK ? tiers_configure(log, &next) : status;
}

static retcon_status api_configure(retcon_log *log, const retcon_setting *settings, int64_t count)
{
    return is_open(log) && valid_settings(settings, count) ? reconfigure(log, settings, count)
                                                           : not_ready(log);
}

static retcon_status api_unset(retcon_log *log, const char *const *names, int64_t count)
{
    if (!is_open(log) || !valid_array((const void *)names, count)) {
        return not_ready(log);
    }
    struct buffer buffer = {0};
    if (!buffer_zeros(&log->heap, &buffer, (size_t)count * sizeof(retcon_setting))) {
        return out_of_memory(log);
    }
    retcon_setting *defaults = (retcon_setting *)buffer.data;
    for (int64_t i = 0; i < count; i++) {
        defaults[i] = (retcon_setting){names[i], NULL};
    }
    retcon_status status = reconfigure(log, defaults, count);
    buffer_free(&log->heap, &buffer);
    return status;
}

static retcon_status api_delete_records(retcon_log *log, int64_t before)
{
    return is_open(log) ? log_delete_records(log, before) : not_ready(log);
}

static retcon_status api_restart(retcon_log *log, int32_t crash)
{
    return is_open(log) ? log_restart(log, crash) : not_ready(log);
}

static retcon_status api_end_txn(retcon_log *log, const retcon_bytes *txn, int32_t commit)
{
    return is_open(log) && txn && valid_bytes(*txn) ? log_end_txn(log, *txn, commit)
                                                    : not_ready(log);
}

static retcon_status api_inspect(retcon_log *log, retcon_bytes *json)
{
    return is_open(log) && json ? log_inspect(log, json) : not_ready(log);
}

static retcon_status api_export_segment(retcon_log *log, int64_t base, retcon_files *files)
{
    return is_open(log) && files ? log_export(log, base, files) : not_ready(log);
}

static retcon_status api_set_codecs(retcon_log *log, const retcon_codecs *codecs)
{
    if (!log || !codecs || !codecs->compress || !codecs->decompress) {
        return bad(log, "a null pointer");
    }
    log->codecs = *codecs;
    return RETCON_OK;
}

static retcon_status api_init_producer(retcon_log *log, const retcon_bytes *name, int32_t epoch,
                                       int32_t transactional)
{
    bool valid = is_open(log) && name && valid_bytes(*name) && epoch >= 0 && epoch <= INT16_MAX;
    return valid ? log_init_producer(log, *name, (int16_t)epoch, transactional) : not_ready(log);
}

static retcon_status api_lookup(retcon_log *log, int64_t timestamp, int64_t *offset)
{
    return is_open(log) && timestamp >= 0 && offset ? log_lookup(log, timestamp, offset)
                                                    : not_ready(log);
}

static retcon_status api_batches(retcon_log *log, int64_t from, retcon_batch_page *page)
{
    return is_open(log) && page ? log_batches(log, from, page) : not_ready(log);
}

static retcon_status api_skip(retcon_log *log, int64_t count)
{
    return is_open(log) && count > 0 && count <= INT32_MAX ? log_skip(log, (int32_t)count)
                                                           : not_ready(log);
}

static retcon_status api_recreate(retcon_log *log, const retcon_setting *settings, int64_t count)
{
    return is_open(log) ? api_open(log, settings, count, log->now) : not_ready(log);
}

static retcon_status api_copy(retcon_log *log)
{
    if (!is_open(log)) {
        return not_ready(log);
    }
    tiers_copy(log);
    return RETCON_OK;
}

static retcon_status api_tiers(retcon_log *log, retcon_tiers *tiers)
{
    if (!is_open(log) || !tiers) {
        return not_ready(log);
    }
    *tiers = log->config.tiered ? (retcon_tiers){log->local_start, log->last_copied}
                                : (retcon_tiers){log->start, NONE};
    return RETCON_OK;
}

#define SHARED_FIELDS                                                                              \
    .abi_version = RETCON_ABI_VERSION, .size = sizeof api, .version = "Kafka 4.4.0 model",         \
    .capabilities = RETCON_CAN_SEGMENTS | RETCON_CAN_TIMESTAMPS | RETCON_CAN_HEADERS |             \
                    RETCON_CAN_CLOCK | RETCON_CAN_ROLL | RETCON_CAN_CLEAN | RETCON_CAN_RETAIN |    \
                    RETCON_CAN_CONFIGURE | RETCON_CAN_DELETE_RECORDS | RETCON_CAN_RESTART |        \
                    RETCON_CAN_TRANSACTIONS | RETCON_CAN_INSPECT | RETCON_CAN_EXPORT |             \
                    RETCON_CAN_COMPRESSION | RETCON_CAN_PRODUCERS | RETCON_CAN_MAX_TIMESTAMP |     \
                    RETCON_CAN_LOOKUP | RETCON_CAN_BATCHES | RETCON_CAN_UNSET | RETCON_CAN_SKIP |  \
                    RETCON_CAN_RECREATE | RETCON_CAN_TIERS,                                        \
    .destroy = api_destroy, .message = api_message, .open = api_open, .append = api_append,        \
    .read = api_read, .describe = api_describe, .set_time = api_set_time, .roll = api_roll,        \
    .clean = api_clean, .retain = api_retain, .configure = api_configure,                          \
    .delete_records = api_delete_records, .restart = api_restart, .end_txn = api_end_txn,          \
    .inspect = api_inspect, .export_segment = api_export_segment, .set_codecs = api_set_codecs,    \
    .produce = api_produce, .init_producer = api_init_producer, .lookup = api_lookup,              \
    .batches = api_batches, .unset = api_unset, .skip = api_skip, .recreate = api_recreate,        \
    .copy = api_copy, .tiers = api_tiers

const retcon_api *retcon_plugin(void)
{
    static const retcon_api api = {.name = "reference", .create = api_create, SHARED_FIELDS};
    return &api;
}

const retcon_api *retcon_plugin_kafka(void)
{
    static const retcon_api api = {
        .name = "bug-compatible reference", .create = api_create_with_bugs, SHARED_FIELDS};
    return &api;
}
