#include "script.h"

TEST(a_keyless_record_fails_its_whole_batch_under_compact)
{
    play("open cleanup.policy=compact; append =empty-key");
    assert_refused("batch a=1 -=2", RETCON_INVALID_RECORD);
    assert_int_equal(shape().end, 1);
    play("set cleanup.policy=delete; batch a=1 -=2");
    assert_offsets("0 1 2");
}

TEST(a_batch_may_equal_a_size_limit_but_not_exceed_it)
{
    play("open max.message.bytes=70; append a=1");
    assert_refused("append a=12", RETCON_INVALID_RECORD);
    play("open segment.bytes=70; append a=1");
    assert_refused("append a=12", RETCON_INVALID_RECORD);
    assert_refused("batch", RETCON_INVALID_RECORD);
    assert_segments("0:70");
}

TEST(timestamp_limits_are_inclusive_and_spare_records_without_one)
{
    play("open message.timestamp.before.max.ms=10 message.timestamp.after.max.ms=20");
    play("append a=1@-10 a=1@20 a=1@none");
    assert_refused("append a=1@-11", RETCON_INVALID_RECORD);
    assert_refused("append a=1@21", RETCON_INVALID_RECORD);
    assert_refused("open; append a=1@-1700000000002", RETCON_INVALID_RECORD);
}

TEST(log_append_time_replaces_timestamps_and_lifts_their_limits)
{
    play("open message.timestamp.type=LogAppendTime; advance 5; batch a=1@99999999 b=2@none");
    retcon_page page;
    assert_int_equal(api->read(subject, 0, 0, &page), RETCON_OK);
    assert_int_equal(page.records[0].timestamp, EPOCH + 5);
    assert_int_equal(page.records[1].timestamp, EPOCH + 5);
}

TEST(null_and_empty_come_back_as_they_went_in_headers_too)
{
    play("open; batch -=+h=- =-@-3 k=v+name=text");
    retcon_page page;
    assert_int_equal(api->read(subject, 0, 0, &page), RETCON_OK);
    const retcon_record *records = page.records;
    assert_int_equal(records[0].key.size, RETCON_NULL);
    assert_int_equal(records[0].value.size, 0);
    assert_int_equal(records[0].headers[0].value.size, RETCON_NULL);
    assert_int_equal(records[1].key.size, 0);
    assert_int_equal(records[1].value.size, RETCON_NULL);
    assert_int_equal(records[1].timestamp, EPOCH - 3);
    assert_int_equal(records[1].header_count, 0);
    assert_memory_equal(records[2].headers[0].name.data, "name", 4);
    assert_memory_equal(records[2].headers[0].value.data, "text", 4);
}

TEST(a_read_from_any_offset_of_a_long_log_begins_there)
{
    play("open segment.bytes=20000 index.interval.bytes=300");
    for (int i = 0; i < 400; i++) {
        play("batch a=1 b=2 c=3");
    }
    retcon_page page;
    for (int64_t from = 0; from < 1200; from++) {
        assert_int_equal(api->read(subject, from, 0, &page), RETCON_OK);
        assert_int_equal(page.records[0].offset, from);
        assert_int_equal(page.records[page.count - 1].offset, from + page.count - 1);
    }
    assert_int_equal(api->read(subject, 1200, 0, &page), RETCON_OK);
    assert_int_equal(page.count, 0);
    assert_int_equal(api->read(subject, 1201, 0, &page), RETCON_OUT_OF_RANGE);
    assert_int_equal(api->read(subject, -1, 0, &page), RETCON_OUT_OF_RANGE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ENTRY(a_keyless_record_fails_its_whole_batch_under_compact),
        ENTRY(a_batch_may_equal_a_size_limit_but_not_exceed_it),
        ENTRY(timestamp_limits_are_inclusive_and_spare_records_without_one),
        ENTRY(log_append_time_replaces_timestamps_and_lifts_their_limits),
        ENTRY(null_and_empty_come_back_as_they_went_in_headers_too),
        ENTRY(a_read_from_any_offset_of_a_long_log_begins_there),
    };
    return cmocka_run_group_tests_name("append", tests, NULL, NULL);
}
