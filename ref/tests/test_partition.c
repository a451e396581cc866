#include "loaded.h"
#include "script.h"

static struct host host;
static const retcon_allocator allocator = {heap_resize, &heap};
static const retcon_setting compacting[] = {{"cleanup.policy", "compact"}};
static const struct course idle = {
    .until = EPOCH, .transactions_end_at = NONE, .writes = {.first_at = NONE}};
static const struct course in_use = {
    .until = EPOCH + 5,
    .transactions_end_at = EPOCH + 2,
    .writes = {.first_at = EPOCH, .batch_bytes = 100, .segment_bytes = 300, .gap_ms = 1}};

static const char *const history = "open cleanup.policy=compact; batch a=1 b=a-long-value+h=x c=-;"
                                   "txn x a=2; abort x; txn y b=2@5; commit y; roll; append a=3";

/* Loads the subject's segments. */
static retcon_status load(retcon_partition *partition)
{
    retcon_status status = RETCON_OK;
    long countdown = heap.countdown;
    for (int64_t i = 0, taken = 0; status == RETCON_OK; i++) {
        heap.countdown = 0;
        if (i == shape().segment_count) {
            heap.countdown = countdown;
            return retcon_partition_finish(partition, NONE, NONE,
                                           &(retcon_bytes){(const uint8_t *)"a", 1});
        }
        int64_t base = shape().segments[i].base;
        retcon_bytes file = files(base).log;
        heap.countdown = countdown;
        status = retcon_partition_add_segment(partition, base, EPOCH, 4096);
        if (status == RETCON_OK) {
            status = retcon_partition_feed(partition, file.data, file.size, &taken);
        }
        countdown = heap.countdown;
    }
    heap.countdown = countdown;
    return status;
}

static retcon_status load_and_play(retcon_partition *partition, const struct course *course,
                                   struct extent *extent)
{
    retcon_bytes json;
    int64_t gave_up_at = NONE;
    const struct premises premises = {.now = EPOCH, .start = NONE, .checkpoint = NONE};
    retcon_status status = load(partition);
    status = status ? status : retcon_partition_begin(partition, compacting, 1, &premises);
    status = status ? status : retcon_partition_survey(partition, 0, 9, false, &json);
    status = status ? status : retcon_partition_history(partition, &(int64_t){9}, 1, EPOCH, &json);
    status = status ? status : retcon_partition_play(partition, course, NULL, 0, &gave_up_at);
    status = status ? status
                    : retcon_partition_compare(partition, &(retcon_bytes){0}, &(retcon_bytes){0}, 1,
                                               &json);
    return status ? status : retcon_partition_extent(partition, extent);
}

TEST(outlines_are_cleaned_to_the_size_of_the_real_batches)
{
    play(history);
    retcon_partition *partition = new_partition(&allocator, &host);
    struct extent extent = {0};
    assert_int_equal(load_and_play(partition, &idle, &extent), RETCON_OK);
    play("clean");
    assert_offsets("0 2 5 7");
    assert_int_equal(extent.records, 4);
    assert_int_equal(extent.bytes, shape().segments[0].bytes + shape().segments[1].bytes);
    retcon_partition_destroy(partition);
}

TEST(each_allocation_fails_once_and_nothing_leaks)
{
    play(history);
    play("txn z c=3");
    long nth = 0;
    for (bool failed = true; failed;) {
        heap.countdown = ++nth;
        struct extent extent;
        retcon_partition *partition = new_partition(&allocator, &host);
        retcon_status status =
            partition ? load_and_play(partition, &in_use, &extent) : RETCON_NO_MEMORY;
        failed = heap.countdown == 0;
        assert_int_equal(status, failed ? RETCON_NO_MEMORY : RETCON_OK);
        if (partition) {
            retcon_partition_destroy(partition);
        }
    }
    heap.countdown = 0;
    assert_true(nth > 20);
}

TEST(no_flipped_bit_under_the_checksum_gets_through)
{
    play("open; batch a=1 b=2+h=x");
    retcon_bytes file = files(0).log;
    uint8_t *bytes = (uint8_t *)file.data;
    retcon_partition *partition = new_partition(&allocator, &host);
    assert_int_equal(retcon_partition_add_segment(partition, 0, EPOCH, 4096), RETCON_OK);
    int64_t taken = 0;
    for (int64_t bit = (int64_t)AT_CHECKSUM * 8; bit < file.size * 8; bit++) {
        bytes[bit / 8] ^= (uint8_t)(1 << bit % 8);
        assert_int_equal(retcon_partition_feed(partition, bytes, file.size, &taken),
                         RETCON_INVALID_RECORD);
        bytes[bit / 8] ^= (uint8_t)(1 << bit % 8);
    }
    for (int64_t size = 0; size <= file.size; size++) {
        assert_int_equal(retcon_partition_feed(partition, bytes, size, &taken), RETCON_OK);
        assert_int_equal(taken, size == file.size ? size : 0);
    }
    retcon_partition_destroy(partition);
}

TEST(the_checksum_has_its_published_values)
{
    static struct checksum checksum;
    checksum_init(&checksum);
    assert_int_equal(checksum_of(&checksum, (const uint8_t *)"123456789", 9), 0xe3069283);
    assert_int_equal(checksum_of(&checksum, (const uint8_t[32]){0}, 32), 0x8a9136aa);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ENTRY(outlines_are_cleaned_to_the_size_of_the_real_batches),
        ENTRY(each_allocation_fails_once_and_nothing_leaks),
        ENTRY(no_flipped_bit_under_the_checksum_gets_through),
        ENTRY(the_checksum_has_its_published_values),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
