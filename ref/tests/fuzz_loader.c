/* A libFuzzer target for the partition loader. Its input is a few choices and then segments, either
 * as raw bytes or as a recipe for well-formed batches with stray bytes written over them. Checksums
 * are mended, or little would get past them. Whatever loads is surveyed, cleaned and retained. */
#include "heap.h"
#include "loaded.h"

enum { CHOICES = 6, MAX_FILE = 1 << 15, MAX_SEGMENTS = 8, MAX_RECORDS = 4, NOW = 100 };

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
    input->size -= input->size > 0;
    return input->size > 0 ? *input->data++ : 0;
}

static int64_t take_number(struct input *input)
{
    static const int64_t edges[] = {-1, -2, INT32_MAX, INT64_MAX, INT64_MIN, INT64_MAX - INT32_MAX};
    uint8_t byte = take(input);
    return byte < 226 ? byte : edges[byte % 6];
}

static size_t make_batch(struct input *input, uint8_t *out, int64_t *end)
{
    static const uint8_t keys[][4] = {{0, 0, 0, 0}, {0, 0, 0, 1}, {0, 0, 0, 2}};
    retcon_record records[MAX_RECORDS];
    struct batch header = {.base = *end, .count = take(input) % (MAX_RECORDS + 1)};
    for (int32_t i = 0; i < header.count; i++) {
        uint8_t choice = take(input);
        records[i] = (retcon_record){.timestamp = take_number(input),
                                     .key = {keys[choice % 3], choice & 0x40 ? choice % 6 - 1 : 4},
                                     .value = {keys[1], choice & 0x80 ? RETCON_NULL : 3}};
    }
    uint8_t gap = take(input);
    header.last =
        header.base + header.count + (gap == UINT8_MAX ? INT32_MAX - MAX_RECORDS : gap % 2);
    header.attributes = take(input);
    header.producer = take(input) % 4 - 1;
    header.base_timestamp = take_number(input);
    header.max_timestamp = take_number(input);
    batch_write(out, &header, records);
    size_t size = (size_t)batch_at(out).size;
    for (size_t at = BATCH_HEADER_SIZE; batch_codec(&header) && at < size; at++) {
        out[at] = (uint8_t)~out[at];
    }
    for (uint8_t strays = take(input); strays > 250; strays--) {
        size_t at = take(input) % size;
        out[at] = take(input);
    }
    *end = header.last + 1;
    return size;
}

/* A copy of its exact size, so that the sanitizer sees a read past the end. */
static retcon_bytes make_file(struct input *input, bool raw)
{
    static uint8_t made[MAX_FILE];
    size_t size = raw ? input->size : 0;
    for (int64_t end = 0; !raw && input->size > 0 && size < MAX_FILE / 2;) {
        size += make_batch(input, made + size, &end);
    }
    uint8_t *file = malloc(size ? size : 1);
    require(file != NULL);
    memcpy(file, raw ? input->data : made, size);
    return (retcon_bytes){file, (int64_t)size};
}

/* Mends the checksum of the batch here, and returns its size; or all that is left. */
static int64_t mend(const struct checksum *checksum, uint8_t *at, int64_t left)
{
    int64_t size =
        left < BATCH_HEADER_SIZE ? 0 : AT_LEADER_EPOCH + (int64_t)get_int32(at + AT_LENGTH);
    if (size < BATCH_HEADER_SIZE || size > left) {
        return left;
    }
    put_int32(at + AT_CHECKSUM,
              checksum_of(checksum, at + AT_ATTRIBUTES, (size_t)size - AT_ATTRIBUTES));
    return size;
}

static retcon_status load(retcon_partition *partition, retcon_bytes file, unsigned rolls)
{
    retcon_status status = retcon_partition_add_segment(partition, 0, 1, 100);
    for (int64_t at = 0, size = 0, number = 0; status == RETCON_OK && at < file.size; at += size) {
        size = mend(&partition->source.checksum, (uint8_t *)file.data + at, file.size - at);
        int64_t taken = 0;
        status = retcon_partition_feed(partition, file.data + at, size, &taken);
        require(taken == 0 || (taken == size && status == RETCON_OK));
        if (status == RETCON_OK && taken && rolls == UINT8_MAX) {
            const uint8_t *noise = file.data + at + AT_CHECKSUM;
            const struct snapshot_entry entries[] = {
                {noise[0] % 4 - 1, 0, 1, NONE, noise[1] % 8 - 2},
                {noise[2] % 4, 0, 1, 0, noise[3] % 8 - 2}};
            status = retcon_partition_restore(partition, entries, 2);
        }
        if (status == RETCON_OK && taken && rolls >> number++ % MAX_SEGMENTS & 1) {
            status =
                retcon_partition_add_segment(partition, retcon_partition_end(partition), 1, 100);
        }
    }
    return status == RETCON_NO_MEMORY ? status : RETCON_OK;
}

/* False once a call has failed, as it may when memory runs out or a batch is not found again. */
static bool forecast(retcon_partition *partition, uint8_t choice)
{
    const retcon_setting settings[] = {
        {"cleanup.policy", choice & 1 ? "compact" : "compact,delete"},
        {"retention.ms", "50"},
        {"retention.bytes", choice & 2 ? "200" : "-1"},
        {"min.compaction.lag.ms", choice & 4 ? "20" : "0"},
        {"min.cleanable.dirty.ratio", "0"},
        {"retcon.dedupe.keys", choice & 8 ? "1" : "9"},
        {"segment.index.bytes", choice & 16 ? "24" : "999"}};
    retcon_bytes json;
    struct extent before;
    struct extent after;
    const struct premises premises = {.now = NOW,
                                      .start = NONE,
                                      .checkpoint = NONE,
                                      .recompresses = choice >> 5 & 1,
                                      .emptied_segments = choice >> 6 & 1};
    if (retcon_partition_history(partition, &(int64_t){NOW}, 1, NOW, &json) ||
        retcon_partition_begin(partition, settings, 7, &premises) ||
        retcon_partition_survey(partition, 1, 3, false, &json) ||
        retcon_partition_extent(partition, &before)) {
        return false;
    }
    bool writes = choice & 128;
    const struct course course = {.until = (int64_t)3 * NOW,
                                  .transactions_end_at = writes ? NOW + 9 : NONE,
                                  .writes = {.first_at = writes ? NOW : NONE,
                                             .batch_bytes = 80,
                                             .segment_bytes = 200,
                                             .gap_ms = 30}};
    struct watched watched[] = {{.offset = 1, .reach = 1}, {.offset = 3, .reach = NONE}};
    if (retcon_partition_play(partition, &course, watched, 2, &(int64_t){0}) ||
        retcon_partition_extent(partition, &after)) {
        return false;
    }
    require(after.records <= before.records && after.start >= before.start);
    require((writes || after.end == before.end) && after.start <= after.end);
    const int64_t all[] = {0, INT64_MAX};
    return !retcon_partition_compare(partition, &(retcon_bytes){(const uint8_t *)all, sizeof all},
                                     &(retcon_bytes){0}, 2, &json);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size); /* NOLINT: libFuzzer calls it */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size <= CHOICES) {
        return 0;
    }
    static struct host host;
    struct heap heap = {.countdown = data[0] > 128 ? data[0] - 128 : 0};
    host.file = make_file(&(struct input){data + CHOICES, size - CHOICES}, data[1] & 1);
    retcon_partition *partition = new_partition(&(retcon_allocator){heap_resize, &heap}, &host);
    if (partition && load(partition, host.file, data[2]) == RETCON_OK) {
        retcon_record record;
        if (!retcon_partition_finish(partition, data[3] % 16 - 1, data[4] % 16 - 1, &host.file) &&
            forecast(partition, data[5])) {
            retcon_partition_record(partition, 0, 0, 1, &record);
        }
    }
    if (partition) {
        retcon_partition_destroy(partition);
    }
    free((void *)host.file.data);
    require(heap.live == 0);
    return 0;
}
