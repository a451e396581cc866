#include "script.h"

#include <stdio.h>

#define COMPACT "open cleanup.policy=compact "

TEST(the_active_segment_is_neither_cleaned_nor_mapped)
{
    play(COMPACT "retention.ms=0; append a=1 b=1 a=2; roll; append a=3 a=4; clean");
    assert_offsets("1 2 3 4");
}

TEST(a_tombstone_goes_at_the_horizon_that_its_first_pass_set)
{
    play(COMPACT "delete.retention.ms=100; append a=1 a=-; roll; append b=1; advance 50; clean");
    play("set delete.retention.ms=0; advance 99; force");
    assert_offsets("1 2");
    play("advance 1; clean");
    assert_offsets("1 2"); /* nothing is dirty */
    play("force");
    assert_offsets("2");
}

TEST(a_horizon_makes_a_batch_longer)
{
    play("open cleanup.policy=compact; append a=-; roll");
    assert_segments("0:69 1:0");
    play("clean");
    assert_segments("0:72 1:0");
}

TEST(a_horizon_that_overflows_is_never_set)
{
    play(COMPACT "delete.retention.ms=9223372036854775807; append a=-; roll; clean; force");
    assert_segments("0:69 1:0");
}

TEST(the_dirty_ratio_must_be_exceeded)
{
    play("open cleanup.policy=compact; append a=1; roll; clean; append a=2; roll; clean");
    assert_offsets("0 1");
    play("set min.cleanable.dirty.ratio=0.49; clean");
    assert_offsets("1");
}

TEST(the_maximum_lag_overrides_the_ratio)
{
    play(COMPACT "min.cleanable.dirty.ratio=1 max.compaction.lag.ms=100");
    play("append a=1 a=2; roll; advance 100; clean");
    assert_offsets("0 1");
    play("advance 1; clean");
    assert_offsets("1");
}

TEST(the_minimum_lag_shields_a_young_segment_and_all_after_it)
{
    play(COMPACT "min.compaction.lag.ms=100; append a=1 a=2; roll; append b=1@-999 b=2@-999; roll");
    play("advance 99; clean");
    assert_offsets("0 1 2 3");
    play("advance 1; clean");
    assert_offsets("1 3");
}

TEST(a_forced_look_forgets_the_checkpoint_even_if_it_cleans_nothing)
{
    play("open cleanup.policy=compact; append a=1; roll; clean");
    assert_inspection("'checkpoint':1");
    play("set min.compaction.lag.ms=10; force");
    assert_inspection("'checkpoint':null");
}

TEST(keyless_records_from_an_earlier_policy_are_dropped)
{
    play("open; append -=1 =2 a=; roll; clean");
    assert_offsets("0 1 2");
    play("set cleanup.policy=compact; clean");
    assert_offsets("1 2");
}

TEST(segments_merge_by_their_size_before_cleaning)
{
    play(COMPACT "segment.bytes=140; append a=1 a=2 b=1 b=2 c=1; clean");
    assert_segments("0:70 2:70 4:70");
    play("force");
    assert_segments("0:140 4:70");
}

TEST(segments_whose_indexes_would_not_fit_stay_apart)
{
    play(COMPACT "segment.index.bytes=24; append a=1; roll; append b=1; roll; append c=1; roll");
    play("clean");
    assert_segments("0:140 2:70 3:0");
}

TEST(an_emptied_batch_leaves_a_header_only_at_the_end_of_the_log)
{
    play(COMPACT "delete.retention.ms=0; append a=-; roll; clean; force");
    assert_segments("0:61 1:0");
    play("append b=1; force");
    assert_segments("0:0 1:70");
}

TEST(a_batch_that_loses_records_keeps_the_others_as_they_were)
{
    play("open cleanup.policy=compact; batch a=1@9 b=1@-5+h=v a=2@-7 c=1; append c=2; roll; clean");
    assert_offsets("1 2 4");
    assert_inspection("'base':0,'last':3,'bytes':83,'codec':'none','max_timestamp':1699999999995");
    retcon_page page;
    assert_int_equal(api->read(subject, 0, 0, &page), RETCON_OK);
    assert_int_equal(page.records[1].timestamp, EPOCH - 7);
    assert_memory_equal(page.records[0].headers[0].value.data, "v", 1);
}

TEST(a_full_map_stops_even_at_a_key_that_it_holds)
{
    play(COMPACT "retcon.dedupe.keys=2; batch a=1 a=2 b=1 a=3; roll; clean");
    assert_offsets("1 2 3");
    play("force");
    assert_offsets("1 2 3");
    play("set min.cleanable.dirty.ratio=0; clean");
    assert_offsets("2 3");
}

TEST(as_in_kafka_a_tombstone_beyond_a_full_map_can_go_together_with_its_value)
{
    play(COMPACT "retcon.dedupe.keys=2 delete.retention.ms=1000 min.cleanable.dirty.ratio=0");
    play("append a=1 b=1 c=1 a=-; roll; clean");
    assert_offsets("0 1 2 3");
    play("advance 1000; clean; clean");
    assert_offsets("1 2");
}

TEST(as_in_kafka_a_merge_that_overflows_its_index_stops_all_cleaning_until_a_restart)
{
    play("open cleanup.policy=compact,delete segment.index.bytes=24 index.interval.bytes=0");
    play("append a=1 b=1 c=1 c=2; roll; clean; set segment.index.bytes=999 retention.bytes=0");
    play("force; retain");
    assert_offsets("0 1 2 3");
    play("restart; clean");
    assert_offsets("0 1 3");
}

TEST(thousands_of_keys_of_many_lengths_are_told_apart)
{
    play("open cleanup.policy=compact");
    char step[64];
    for (int i = 0; i < 6000; i++) {
        (void)snprintf(step, sizeof step, "append %0*d=v", i % 30, i % 3000);
        play(step);
    }
    play("roll; clean");
    retcon_page page;
    int64_t from = 0;
    for (int64_t next = 3000; next < 6000; from = next) {
        assert_int_equal(api->read(subject, from, 0, &page), RETCON_OK);
        assert_true(page.count > 0);
        for (int64_t i = 0; i < page.count; i++) {
            assert_int_equal(page.records[i].offset, next++);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ENTRY(the_active_segment_is_neither_cleaned_nor_mapped),
        ENTRY(a_tombstone_goes_at_the_horizon_that_its_first_pass_set),
        ENTRY(a_horizon_makes_a_batch_longer),
        ENTRY(a_horizon_that_overflows_is_never_set),
        ENTRY(the_dirty_ratio_must_be_exceeded),
        ENTRY(the_maximum_lag_overrides_the_ratio),
        ENTRY(the_minimum_lag_shields_a_young_segment_and_all_after_it),
        ENTRY(a_forced_look_forgets_the_checkpoint_even_if_it_cleans_nothing),
        ENTRY(keyless_records_from_an_earlier_policy_are_dropped),
        ENTRY(segments_merge_by_their_size_before_cleaning),
        ENTRY(segments_whose_indexes_would_not_fit_stay_apart),
        ENTRY(an_emptied_batch_leaves_a_header_only_at_the_end_of_the_log),
        ENTRY(a_batch_that_loses_records_keeps_the_others_as_they_were),
        ENTRY(a_full_map_stops_even_at_a_key_that_it_holds),
        KAFKA_ENTRY(as_in_kafka_a_tombstone_beyond_a_full_map_can_go_together_with_its_value),
        KAFKA_ENTRY(
            as_in_kafka_a_merge_that_overflows_its_index_stops_all_cleaning_until_a_restart),
        ENTRY(thousands_of_keys_of_many_lengths_are_told_apart),
    };
    return cmocka_run_group_tests_name("cleaner", tests, NULL, NULL);
}
