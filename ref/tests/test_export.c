#include "script.h"

#define assert_file(file, expected)                                                                \
    do {                                                                                           \
        assert_int_equal((file).size, sizeof(expected) - 1);                                       \
        assert_memory_equal((file).data, expected, sizeof(expected) - 1);                          \
    } while (0)

TEST(a_batch_is_the_bytes_that_kafka_writes)
{
    /* clang-format off */
    static const char expected[] =
        "\0\0\0\0\0\0\0\0" "\0\0\0\x3a" "\0\0\0\0" "\2" /* offset, length, epoch, magic */
        "\x25\xc2\xc2\xfe" "\0\0" "\0\0\0\0"            /* checksum, attributes, last delta */
        "\0\0\1\x8b\xcf\xe5\x68\0"                      /* base timestamp */
        "\0\0\1\x8b\xcf\xe5\x68\0"                      /* largest timestamp */
        "\xff\xff\xff\xff\xff\xff\xff\xff"              /* producer */
        "\xff\xff" "\xff\xff\xff\xff" "\0\0\0\1"        /* its epoch, sequence, count */
        "\x10" "\0\0\0" "\2a" "\2" "1" "\0";            /* the record */
    /* clang-format on */
    play("open; append a=1");
    assert_file(files(0).log, expected);
}

TEST(index_entries_count_from_the_base_and_the_last_closes_the_time_index)
{
    play("open index.interval.bytes=70; append a=1; roll; append a=1 a=1@1 a=1 a=1@2");
    assert_file(files(1).index, "\0\0\0\2\0\0\0\x8c");
    assert_file(files(1).timeindex, "\0\0\1\x8b\xcf\xe5\x68\1\0\0\0\1"
                                    "\0\0\1\x8b\xcf\xe5\x68\2\0\0\0\3");
}

TEST(exporting_does_not_seal_the_active_segment)
{
    play("open; append a=1");
    assert_int_equal(files(0).timeindex.size, 12);
    play("append a=1@1");
    assert_int_equal(files(0).timeindex.size, 12);
}

TEST(only_a_segments_base_names_it)
{
    play("open; append a=1 b=2");
    assert_int_equal(api->export_segment(subject, 1, &(retcon_files){0}), RETCON_OUT_OF_RANGE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ENTRY(a_batch_is_the_bytes_that_kafka_writes),
        ENTRY(index_entries_count_from_the_base_and_the_last_closes_the_time_index),
        ENTRY(exporting_does_not_seal_the_active_segment),
        ENTRY(only_a_segments_base_names_it),
    };
    return cmocka_run_group_tests_name("export", tests, NULL, NULL);
}
