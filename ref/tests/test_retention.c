#include "script.h"

TEST(a_segment_goes_once_its_newest_record_is_past_the_limit)
{
    play("open retention.ms=100; append a=1@-999 b=2; roll; append c=3@50; advance 100; retain");
    assert_offsets("0 1 2");
    play("advance 1; retain");
    assert_offsets("2");
    assert_int_equal(shape().start, 2);
}

TEST(an_expired_active_segment_is_rolled_and_deleted)
{
    play("open retention.ms=0; append a=1; advance 1; retain; advance 9; retain");
    assert_segments("1:0");
}

TEST(a_future_timestamp_protects_every_later_segment)
{
    play("open retention.ms=10; append a=1@999; roll; append b=2; roll; advance 500; retain");
    assert_offsets("0 1");
}

TEST(a_segment_without_timestamps_ages_from_its_last_append)
{
    play("open retention.ms=10; append a=1@none; advance 5; append b=2@none; advance 10; retain");
    assert_offsets("0 1");
    play("advance 1; retain");
    assert_offsets("");
}

TEST(the_size_limit_is_a_floor)
{
    play("open segment.bytes=70 retention.bytes=141; append a=1 b=2 c=3; retain");
    assert_offsets("0 1 2");
    play("set retention.bytes=140; retain");
    assert_offsets("1 2");
    play("set retention.bytes=0; retain");
    assert_segments("3:0");
}

TEST(nothing_goes_without_a_limit_or_without_the_policy)
{
    play("open retention.ms=-1; append a=1; roll; advance 999999999999; retain");
    play("set retention.ms=0 retention.bytes=0 cleanup.policy=compact; retain");
    play("set cleanup.policy=; retain");
    assert_offsets("0");
}

TEST(delete_records_moves_the_start_at_once_and_leaves_segments_to_the_sweep)
{
    play("open cleanup.policy=; append a=1; roll; batch b=2 c=3; roll; delete 2; delete 1");
    assert_offsets("2");
    assert_segments("0:70 1:79 3:0");
    play("retain");
    assert_segments("1:79 3:0");
    assert_int_equal(shape().start, 2);
    play("delete -1; retain");
    assert_segments("3:0");
}

TEST(delete_records_is_refused_beyond_the_end_and_on_a_compact_only_log)
{
    play("open; append a=1");
    assert_refused("delete 2", RETCON_OUT_OF_RANGE);
    assert_refused("delete -2", RETCON_OUT_OF_RANGE);
    assert_refused("set cleanup.policy=compact; delete 1", RETCON_POLICY_VIOLATION);
}

TEST(a_log_that_keeps_rolling_and_deleting_holds_a_moving_window)
{
    play("open segment.bytes=70 retention.bytes=210");
    for (int i = 0; i < 100; i++) {
        play("append a=1; retain");
    }
    assert_segments("97:70 98:70 99:70");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ENTRY(a_segment_goes_once_its_newest_record_is_past_the_limit),
        ENTRY(an_expired_active_segment_is_rolled_and_deleted),
        ENTRY(a_future_timestamp_protects_every_later_segment),
        ENTRY(a_segment_without_timestamps_ages_from_its_last_append),
        ENTRY(the_size_limit_is_a_floor),
        ENTRY(nothing_goes_without_a_limit_or_without_the_policy),
        ENTRY(delete_records_moves_the_start_at_once_and_leaves_segments_to_the_sweep),
        ENTRY(delete_records_is_refused_beyond_the_end_and_on_a_compact_only_log),
        ENTRY(a_log_that_keeps_rolling_and_deleting_holds_a_moving_window),
    };
    return cmocka_run_group_tests_name("retention", tests, NULL, NULL);
}
