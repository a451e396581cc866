#include "script.h"

TEST(a_committed_read_stops_at_an_open_transaction_and_skips_an_aborted_one)
{
    play("open; append a=1; txn x b=1; txn y c=1; append d=1; commit y");
    assert_offsets("0 1 2 3");
    assert_committed("0");
    play("abort x; txn x e=1; commit x");
    assert_offsets("0 1 2 3 6");
    assert_committed("0 2 3 6");
}

TEST(an_open_transaction_shields_its_whole_segment)
{
    play("open cleanup.policy=compact; append a=1 a=2; txn x b=1; roll; clean");
    assert_offsets("0 1 2");
    play("commit x; clean");
    assert_offsets("1 2");
}

TEST(aborted_records_displace_nothing_and_leave_their_producers_last_header)
{
    play("open cleanup.policy=compact; append a=1; txn x a=2; txn x a=3; abort x; roll; clean");
    assert_offsets("0");
    assert_segments("0:209 4:0");
}

TEST(a_marker_waits_for_its_producer_to_expire_and_then_for_three_passes)
{
    play("open cleanup.policy=compact delete.retention.ms=0; txn x a=1; commit x; append a=2");
    play("roll; advance 86399999; force; force; force");
    assert_segments("0:209 3:0");
    play("advance 1; force");
    assert_segments("0:148 3:0");
    play("force");
    assert_inspection("'horizon':1700086400000,'producer':0");
    play("force");
    assert_segments("0:70 3:0");
}

TEST(a_refused_first_append_opens_nothing)
{
    play("open max.message.bytes=80");
    assert_refused("txn x a=far-too-long-for-the-limit", RETCON_INVALID_RECORD);
    assert_refused("commit x", RETCON_BAD_ARGUMENT);
    play("txn y a=1");
    assert_inspection("'producer':0,'txn':'open'");
}

TEST(a_refused_marker_leaves_the_transaction_open)
{
    play("open max.message.bytes=77; txn x a=1");
    assert_refused("commit x", RETCON_INVALID_RECORD);
    assert_committed("");
    play("set max.message.bytes=78; commit x");
    assert_committed("0");
}

TEST(an_abort_below_the_start_is_no_longer_known_to_the_cleaner)
{
    play("open cleanup.policy=compact,delete; txn x a=1; abort x; append b=1; roll");
    play("delete 2; clean");
    assert_inspection("'txn':'aborted','marker':false,'offsets':[0]");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ENTRY(a_committed_read_stops_at_an_open_transaction_and_skips_an_aborted_one),
        ENTRY(an_open_transaction_shields_its_whole_segment),
        ENTRY(aborted_records_displace_nothing_and_leave_their_producers_last_header),
        ENTRY(a_marker_waits_for_its_producer_to_expire_and_then_for_three_passes),
        ENTRY(a_refused_first_append_opens_nothing),
        ENTRY(a_refused_marker_leaves_the_transaction_open),
        ENTRY(an_abort_below_the_start_is_no_longer_known_to_the_cleaner),
    };
    return cmocka_run_group_tests_name("transactions", tests, NULL, NULL);
}
