#include "digest.h"
#include "script.h"

static int64_t look_up(int64_t from_now)
{
    int64_t offset = 0;
    assert_int_equal(api->lookup(subject, EPOCH + from_now, &offset), RETCON_OK);
    return offset;
}

TEST(a_compressed_batch_keeps_its_codec_through_cleaning_and_a_bare_header_has_none)
{
    play("open cleanup.policy=compact; init p 0; produce 3 p 0 0 - a=1; produce 4 - 0 0 - a=2 a=3");
    play("set compression.type=gzip; roll; clean");
    assert_offsets("2");
    assert_segments("0:132 3:0");
    assert_inspection("'bytes':61,'codec':'none'");
    assert_inspection("'bytes':71,'codec':'zstd'");
}

TEST(a_batch_must_fit_both_as_it_was_sent_and_in_the_topics_codec)
{
    play("open max.message.bytes=70 compression.type=uncompressed; append a=1");
    assert_refused("produce 1 - 0 0 - a=1", RETCON_INVALID_RECORD);
    play("set compression.type=lz4");
    assert_refused("append a=1", RETCON_INVALID_RECORD);
    play("unset compression.type; append a=1");
}

TEST(no_damage_to_decompressed_records_is_read_past_their_end_or_changes_the_log)
{
    play("open cleanup.policy=compact; produce 2 - 0 0 - a=1+h=v a=- b=2; roll");
    uint64_t before = digest_log(subject);
    const uint8_t damages[] = {0, 1, 2, 0x7e, 0x7f, 0x80, 0xff};
    int refused = 0;
    for (codecs.damaged = 1; codecs.damaged < 32; codecs.damaged++) {
        for (size_t i = 0; i < sizeof damages; i++) {
            codecs.damage = damages[i];
            if (attempt("read; inspect") != RETCON_OK) {
                assert_refused("clean", RETCON_INTERNAL);
                refused++;
            }
        }
    }
    codecs.damaged = 0;
    assert_true(refused > 50);
    assert_int_equal(digest_log(subject), before);
}

TEST(a_retry_stores_nothing_until_its_producer_expires_but_may_roll)
{
    play("open segment.bytes=100; init p 0; produce 0 p 0 0 - a=1; advance 86399999");
    play("produce 0 p 0 0 - a=1@-86399999");
    assert_segments("0:70 1:0");
    play("advance 1; produce 0 p 0 0 - a=1");
    assert_offsets("0 1");
}

TEST(sequences_follow_on_within_an_epoch_and_begin_at_0_in_the_next)
{
    play("open; init p 0; produce 0 p 0 7 - a=1 b=1; init p 1");
    assert_refused("produce 0 p 0 8 - c=1", RETCON_INTERNAL);
    assert_refused("produce 0 p 1 9 - c=1", RETCON_INTERNAL);
    play("produce 0 p 0 9 - c=1; produce 0 p 1 0 - d=1");
    assert_refused("produce 0 p 0 10 - e=1", RETCON_FENCED);
}

TEST(a_new_instance_aborts_only_the_open_transaction_and_fences_the_old_one)
{
    play(
        "open; init-txn p 0; produce 0 p 0 0 x a=1; commit x; produce 0 p 0 1 y b=1; init-txn p 1");
    assert_refused("produce 0 p 0 2 y c=1", RETCON_FENCED);
    play("produce 0 p 1 0 y d=1; commit y");
    assert_committed("0 4");
}

TEST(a_producer_that_is_misused_is_refused)
{
    play("open; init i 0; init-txn t 0; produce 0 t 0 0 x a=1");
    const char *const misuses[] = {
        "produce 0 unknown 0 0 - a=1",
        "produce 0 i 1 0 - a=1",
        "produce 0 i 0 0 y a=1",
        "produce 0 t 0 1 - a=1",
        "produce 0 t 0 1 y a=1",
        "txn x a=1",
        "init i 0",
        "init t 1",
        "produce 5 - 0 0 - a=1",
        "skip 0",
        "skip 2147483648",
    };
    for (size_t i = 0; i < sizeof misuses / sizeof misuses[0]; i++) {
        assert_refused(misuses[i], RETCON_BAD_ARGUMENT);
    }
    assert_offsets("0");
}

TEST(as_in_kafka_a_lookup_searches_one_segment_only)
{
    play("open; append a=1@-10 b=1@-50; roll; append c=1");
    assert_int_equal(look_up(-20), 0);
    assert_int_equal(look_up(-9), 2);
    assert_int_equal(look_up(1), -1);
    play("delete 1");
    assert_int_equal(look_up(-20), -1);
}

TEST(no_segment_spans_more_than_31_bits_of_offsets)
{
    play("open cleanup.policy=compact; append a=1; skip 2147483646; append a=2 a=3; roll");
    assert_segments("0:201 2147483648:70 2147483649:0");
    play("clean");
    assert_segments("0:0 2147483648:70 2147483649:0");
}

TEST(bare_headers_between_superseded_records_are_still_judged)
{
    play("open cleanup.policy=compact; init p 0; produce 0 p 0 0 - a=1; append a=2 b=1; roll; "
         "clean");
    play("append a=3 b=2; roll; force");
    assert_segments("0:201 5:0");
}

TEST(a_log_that_is_made_again_keeps_its_time_and_codecs_and_nothing_else)
{
    play("open; init p 0; txn x a=1; advance 5; recreate compression.type=gzip; append b=1");
    assert_committed("0");
    assert_inspection("'now':1700000000005");
    assert_refused("produce 0 p 0 0 - a=1", RETCON_BAD_ARGUMENT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ENTRY(a_compressed_batch_keeps_its_codec_through_cleaning_and_a_bare_header_has_none),
        ENTRY(a_batch_must_fit_both_as_it_was_sent_and_in_the_topics_codec),
        ENTRY(no_damage_to_decompressed_records_is_read_past_their_end_or_changes_the_log),
        ENTRY(a_retry_stores_nothing_until_its_producer_expires_but_may_roll),
        ENTRY(sequences_follow_on_within_an_epoch_and_begin_at_0_in_the_next),
        ENTRY(a_new_instance_aborts_only_the_open_transaction_and_fences_the_old_one),
        ENTRY(a_producer_that_is_misused_is_refused),
        KAFKA_ENTRY(as_in_kafka_a_lookup_searches_one_segment_only),
        ENTRY(no_segment_spans_more_than_31_bits_of_offsets),
        ENTRY(bare_headers_between_superseded_records_are_still_judged),
        ENTRY(a_log_that_is_made_again_keeps_its_time_and_codecs_and_nothing_else),
    };
    return cmocka_run_group_tests_name("traffic", tests, NULL, NULL);
}
