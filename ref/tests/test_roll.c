#include "script.h"

TEST(a_segment_fills_to_exactly_its_size)
{
    play("open segment.bytes=140; append a=1 b=2 c=3");
    assert_segments("0:140 2:70");
    play("open segment.bytes=140 internal.segment.bytes=139; append a=1 b=2");
    assert_segments("0:70 1:70");
}

TEST(time_is_told_by_record_timestamps_not_by_the_clock)
{
    play("open segment.ms=100; append a=1 b=2@100; advance 500; append c=3@-400");
    assert_segments("0:210");
    play("append d=4@-399");
    assert_segments("0:210 3:70");
}

TEST(the_clock_counts_when_the_first_batch_has_no_timestamp)
{
    play("open segment.ms=100; append a=1@none; advance 100; append b=2@999");
    assert_segments("0:140");
    play("advance 1; append c=3@none");
    assert_segments("0:140 2:70");
}

TEST(an_empty_segment_never_rolls)
{
    play("open segment.ms=1; roll; advance 100; append a=1@none; roll; roll");
    assert_segments("0:70 1:0");
}

TEST(the_maximum_lag_shortens_segments_only_under_compact)
{
    play("open max.compaction.lag.ms=10; append a=1 b=2@11");
    assert_segments("0:140");
    play("set cleanup.policy=compact; append c=3@10 d=4@11");
    assert_segments("0:210 3:70");
}

TEST(a_full_offset_index_or_time_index_rolls)
{
    play("open segment.index.bytes=36 index.interval.bytes=0; append a=1 a=1 a=1 a=1 a=1 a=1");
    assert_segments("0:350 5:70");
    play("open segment.index.bytes=36 index.interval.bytes=0; append a=1 a=1@1 a=1@2 a=1@3");
    assert_segments("0:210 3:70");
}

TEST(an_index_with_room_for_only_its_closing_entry_is_always_full)
{
    play("open segment.index.bytes=23; append a=1 b=2");
    assert_segments("0:70 1:70");
}

TEST(a_segment_keeps_the_index_settings_that_it_was_opened_with)
{
    play("open; append a=1; set segment.index.bytes=12; append b=2; roll; append c=3 d=4");
    assert_segments("0:140 2:70 3:70");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ENTRY(a_segment_fills_to_exactly_its_size),
        ENTRY(time_is_told_by_record_timestamps_not_by_the_clock),
        ENTRY(the_clock_counts_when_the_first_batch_has_no_timestamp),
        ENTRY(an_empty_segment_never_rolls),
        ENTRY(the_maximum_lag_shortens_segments_only_under_compact),
        ENTRY(a_full_offset_index_or_time_index_rolls),
        ENTRY(an_index_with_room_for_only_its_closing_entry_is_always_full),
        ENTRY(a_segment_keeps_the_index_settings_that_it_was_opened_with),
    };
    return cmocka_run_group_tests_name("roll", tests, NULL, NULL);
}
