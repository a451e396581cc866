#include "script.h"

TEST(records_start_checkpoint_and_open_transactions_survive)
{
    play("open cleanup.policy=compact,delete; append a=1 b=1 b=2; roll; clean; delete 1");
    play("txn x c=1; restart; crash");
    assert_offsets("2 3");
    assert_committed("2");
    assert_inspection("'start':1,'end':4,'last_stable':3,'checkpoint':3");
}

TEST(a_segment_without_timestamps_begins_to_wait_anew)
{
    play("open segment.ms=10; append a=1@none; advance 10; restart; advance 10; append b=1@none");
    assert_segments("0:140");
}

TEST(the_index_interval_is_counted_anew_until_a_crash_rebuilds_the_index)
{
    play("open index.interval.bytes=0; append a=1; restart; append b=1");
    assert_int_equal(files(0).index.size, 0);
    play("crash");
    assert_int_equal(files(0).index.size, 8);
}

TEST(an_open_transaction_is_forgotten_if_no_snapshot_is_above_the_start)
{
    play("open; txn x a=1; delete -1; restart; append b=1");
    assert_committed("1");
    play("crash"); /* the active segment is scanned again */
    assert_committed("");
    play("open; txn x a=1; roll; append b=1; delete 1; restart");
    assert_committed("");
    play("crash");
    assert_committed("1");
}

TEST(the_marker_of_a_forgotten_transaction_stands_for_its_producer)
{
    play("open cleanup.policy=compact,delete delete.retention.ms=0; txn x a=1; roll; delete -1");
    play("retain; restart; commit x; append b=1; roll; force; force; force");
    assert_segments("1:131 3:0");
}

TEST(as_in_kafka_an_index_that_no_longer_fits_prevents_the_restart)
{
    play("open index.interval.bytes=0; append a=1 a=1 a=1 a=1 a=1; set segment.index.bytes=24");
    assert_refused("restart", RETCON_INTERNAL);
    assert_refused("crash", RETCON_INTERNAL);
    play("roll; restart");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ENTRY(records_start_checkpoint_and_open_transactions_survive),
        ENTRY(a_segment_without_timestamps_begins_to_wait_anew),
        ENTRY(the_index_interval_is_counted_anew_until_a_crash_rebuilds_the_index),
        KAFKA_ENTRY(an_open_transaction_is_forgotten_if_no_snapshot_is_above_the_start),
        KAFKA_ENTRY(the_marker_of_a_forgotten_transaction_stands_for_its_producer),
        KAFKA_ENTRY(as_in_kafka_an_index_that_no_longer_fits_prevents_the_restart),
    };
    return cmocka_run_group_tests_name("restart", tests, NULL, NULL);
}
