/* A libFuzzer target: its input is a series of calls through the ABI, some with an allocation set
 * to fail. Beside the sanitizers, it checks that a refused call changes nothing, that reads rise,
 * and that nothing leaks. */
#include "codecs.h"
#include "digest.h"
#include "heap.h"
#include "plugin.h"

#include <inttypes.h>
#include <stdio.h>

#define COUNT(array) (sizeof(array) / sizeof((array)[0]))
#define PICK(input, array) (array)[take(input) % COUNT(array)]

struct input {
    const uint8_t *data;
    size_t size;
};

static void require(int condition)
{
    if (!condition) {
        abort();
    }
}

static uint8_t take(struct input *input)
{
    if (input->size == 0) {
        return 0;
    }
    input->size--;
    return *input->data++;
}

static int64_t take_number(struct input *input)
{
    static const int64_t edges[] = {-1, -2, 300, 86400000, INT32_MAX, INT64_MAX, INT64_MIN};
    uint8_t byte = take(input);
    return byte < 200 ? byte : edges[byte % COUNT(edges)];
}

static retcon_bytes take_field(struct input *input)
{
    static const uint8_t text[300] = "abcd";
    static const int64_t sizes[] = {1, 1, 1, 0, RETCON_NULL, RETCON_NULL, 9, 200, -2};
    const uint8_t *data = text + take(input) % 4;
    return (retcon_bytes){data, PICK(input, sizes)};
}

static retcon_status configure(retcon_log *log, struct input *input, int64_t now, int open)
{
    static const char *const names[] = {
        "cleanup.policy",
        "remote.storage.enable",
        "remote.log.copy.disable",
        "remote.log.delete.on.disable",
        "local.retention.ms",
        "local.retention.bytes",
        "remote.copy.lag.ms",
        "remote.copy.lag.bytes",
        "segment.bytes",
        "internal.segment.bytes",
        "segment.ms",
        "segment.jitter.ms",
        "segment.index.bytes",
        "index.interval.bytes",
        "retention.ms",
        "retention.bytes",
        "delete.retention.ms",
        "min.compaction.lag.ms",
        "max.compaction.lag.ms",
        "min.cleanable.dirty.ratio",
        "max.message.bytes",
        "message.timestamp.type",
        "message.timestamp.before.max.ms",
        "message.timestamp.after.max.ms",
        "file.delete.delay.ms",
        "retcon.dedupe.keys",
        "compression.type",
        "unknown",
    };
    static const char *const words[] = {
        "compact", "true", "false", "delete", "compact,delete", "", "LogAppendTime", "0.1", "gzip"};
    char number[32];
    (void)snprintf(number, sizeof number, "%" PRId64, take_number(input));
    retcon_setting setting = {PICK(input, names), number};
    if (take(input) % 2) {
        setting.value = PICK(input, words);
    }
    return open ? retcon_plugin()->open(log, &setting, 1, now)
                : retcon_plugin()->configure(log, &setting, 1);
}

static retcon_status append(retcon_log *log, struct input *input, const retcon_bytes *txn)
{
    retcon_record records[3];
    retcon_header headers[COUNT(records)];
    int64_t offsets[COUNT(records)];
    size_t count = take(input) % (COUNT(records) + 1);
    for (size_t i = 0; i < count; i++) {
        records[i] = (retcon_record){.timestamp = take_number(input), .headers = &headers[i]};
        records[i].key = take_field(input);
        records[i].value = take_field(input);
        if (take(input) % 4 == 1) {
            records[i].header_count = 1;
            headers[i].name = take_field(input);
            headers[i].value = take_field(input);
        }
    }
    uint8_t how = take(input);
    retcon_batch_options options = {how % 6,
                                    0,
                                    {(const uint8_t *)"pq", how >> 3 & 1 ? 1 + !txn : RETCON_NULL},
                                    how >> 4 & 1,
                                    how >> 5};
    return retcon_plugin()->produce(log, records, (int64_t)count, txn, &options, offsets);
}

static retcon_status read_page(retcon_log *log, int64_t from, int32_t committed)
{
    retcon_page page;
    retcon_status status = retcon_plugin()->read(log, from, committed, &page);
    for (int64_t i = 0; status == RETCON_OK && i < page.count; i++) {
        const retcon_record *record = &page.records[i];
        require(record->offset >= from);
        from = record->offset + 1;
        /* Every byte is touched, for the sanitizer. */
        volatile uint64_t digest = digest_bytes(digest_bytes(0, record->key), record->value);
        for (int64_t h = 0; h < record->header_count; h++) {
            digest = digest_bytes(digest, record->headers[h].value);
        }
    }
    return status;
}

static retcon_status call(retcon_log *log, struct input *input)
{
    const retcon_api *api = retcon_plugin();
    uint8_t choice = take(input);
    int32_t flag = choice >> 7;
    const retcon_bytes txn = {(const uint8_t *)"xy", choice >> 5 & 1};
    switch (choice % 20) {
    case 0:
        return configure(log, input, take_number(input), 1);
    case 1:
    case 2:
        return configure(log, input, 0, 0);
    case 3:
        return api->set_time(log, take_number(input));
    case 4:
        return api->roll(log);
    case 5:
        return api->clean(log, flag);
    case 6:
        return flag ? api->copy(log) : api->retain(log);
    case 7:
        return api->delete_records(log, take_number(input));
    case 8:
        return api->restart(log, flag);
    case 9:
        return api->end_txn(log, &txn, flag);
    case 10:
        return read_page(log, take_number(input), flag);
    case 11:
        return api->inspect(log, &(retcon_bytes){0});
    case 12:
        return api->init_producer(log, &(retcon_bytes){(const uint8_t *)"pq", 2 - flag},
                                  take(input) % 3, flag);
    case 13:
        return api->skip(log, take_number(input));
    case 14:
        return flag ? api->lookup(log, take_number(input), &(int64_t){0})
                    : api->batches(log, take_number(input), &(retcon_batch_page){0});
    default:
        return append(log, input, flag ? &txn : NULL);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size); /* NOLINT: libFuzzer calls it */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const retcon_api *api = size % 2 ? retcon_plugin_kafka() : retcon_plugin();
    struct input input = {data, size};
    struct heap heap = {0};
    retcon_log *log = api->create(&(retcon_allocator){heap_resize, &heap});
    static struct fake_codecs codecs;
    require(api->set_codecs(log, &(retcon_codecs){fake_compress, fake_decompress, &codecs}) ==
            RETCON_OK);
    const retcon_setting policy = {"cleanup.policy", "compact,delete"};
    require(api->open(log, &policy, 1, 0) == RETCON_OK);
    uint64_t before = digest_log(log);
    while (input.size > 0) {
        uint8_t failure = take(&input);
        heap.countdown = failure < 32 ? failure : 0;
        retcon_status status = call(log, &input);
        heap.countdown = 0;
        uint64_t after = digest_log(log);
        require(status == RETCON_OK || after == before);
        before = after;
    }
    api->destroy(log);
    require(heap.live == 0);
    return 0;
}
