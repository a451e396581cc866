#include "script.h"

#define COMPACT "open cleanup.policy=compact"

TEST(a_superseded_record_is_held_by_whatever_keeps_the_cleaner_from_its_successor)
{
    play("open; append a=1; roll; append a=2");
    assert_inspection("{'offset':0,'is':'superseded','by':1,'held':'not-compacted','at':1}");
    play("set cleanup.policy=compact");
    assert_inspection("'by':1,'held':'active-segment'");
    play("txn x b=1; roll");
    assert_inspection("'by':1,'held':'open-transaction'");
    play("commit x; set min.compaction.lag.ms=1");
    assert_inspection("'by':1,'held':'min-lag'");
    play("advance 1; set min.cleanable.dirty.ratio=1");
    assert_inspection("'clean':{'decision':'ratio-too-low','runs':false");
    assert_inspection("'by':1,'held':'not-due'");
    assert_inspection("{'offset':0,'is':'superseded','by':1}"); /* under force */
    play(COMPACT " retcon.dedupe.keys=1; append a=1 a=2; roll");
    assert_inspection("'by':1,'held':'map-full'");
}

TEST(a_tombstone_waits_first_for_a_horizon_and_then_for_its_time)
{
    play(COMPACT " delete.retention.ms=5; append a=-; roll");
    assert_inspection("'is':'tombstone','horizon':null,'held':'no-horizon'");
    play("clean");
    assert_inspection("'is':'tombstone','horizon':1700000000005,'held':'horizon'");
    play("advance 5");
    assert_inspection("'is':'tombstone','horizon':1700000000005,'held':'not-due'");
    assert_inspection("'is':'tombstone','horizon':1700000000005}");
}

TEST(aborted_and_keyless_records_and_markers_have_fates_of_their_own)
{
    play("open; txn x a=1; abort x; append -=1; roll; set cleanup.policy=compact");
    assert_inspection("[{'offset':0,'is':'aborted'},{'offset':1,'is':'marker','horizon':null,"
                      "'held':'transaction-data','at':1},{'offset':2,'is':'keyless'}]");
}

TEST(a_pass_that_would_fail_promises_no_removal)
{
    play(COMPACT " segment.index.bytes=24 index.interval.bytes=0; append a=1 a=2 b=1 c=1 d=1");
    play("roll; set segment.index.bytes=35");
    assert_inspection("'by':1,'held':'uncleanable'");
}

TEST(retention_names_the_sweep_that_takes_a_record)
{
    play("open segment.bytes=70 retention.bytes=140 retention.ms=5");
    play("append a=1 b=1 c=1@-6 d=1; delete 1");
    assert_inspection("'first_kept':3,'fates':[{'offset':0,'is':'deleted','segment':0},"
                      "{'offset':1,'is':'over-size','segment':1},"
                      "{'offset':2,'is':'expired','segment':2}]");
}

TEST(retention_names_what_holds_a_deleted_or_expired_record)
{
    play("open retention.ms=5; append a=1 b=1@-6 c=1; roll; append d=1@-6; delete 1");
    assert_inspection("[{'offset':0,'is':'deleted','segment':0,'held':'shared-segment'},"
                      "{'offset':1,'is':'expired','segment':0,'held':'newer-record'},"
                      "{'offset':3,'is':'expired','segment':3,'held':'earlier-segment'}]");
    play("set cleanup.policy=compact");
    assert_inspection("{'offset':3,'is':'expired','segment':3,'held':'not-deleting'}");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ENTRY(a_superseded_record_is_held_by_whatever_keeps_the_cleaner_from_its_successor),
        ENTRY(a_tombstone_waits_first_for_a_horizon_and_then_for_its_time),
        ENTRY(aborted_and_keyless_records_and_markers_have_fates_of_their_own),
        KAFKA_ENTRY(a_pass_that_would_fail_promises_no_removal),
        ENTRY(retention_names_the_sweep_that_takes_a_record),
        ENTRY(retention_names_what_holds_a_deleted_or_expired_record),
    };
    return cmocka_run_group_tests_name("inspect", tests, NULL, NULL);
}
