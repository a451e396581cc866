/* Drives the reference through its ABI, by steps that are separated by semicolons:
 *
 *     open NAME=VALUE...    set NAME=VALUE...
 *     append RECORD...      one batch a record
 *     batch RECORD...       one batch for all
 *     txn NAME RECORD...    one batch, in a transaction
 *     commit NAME   abort NAME   roll   advance MS   clean   force   retain   delete OFFSET
 *     produce CODEC PRODUCER EPOCH SEQUENCE TXN RECORD...    one batch; `-` for no producer or txn
 *     init NAME EPOCH   init-txn NAME EPOCH   unset NAME...   skip COUNT   recreate NAME=VALUE...
 *     restart   crash   read   describe   inspect   batches   lookup   copy
 *
 * A record is KEY=VALUE, where `-` is null, then perhaps @MS from now or @none, and +HEADER=VALUE.
 * A batch of one record with a one-byte key and value is 70 bytes, and a marker 78. */
#ifndef SCRIPT_H
#define SCRIPT_H

#include "codecs.h"
#include "heap.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>

#define EPOCH 1700000000000

extern const retcon_api *api;
extern retcon_log *subject;
extern struct heap heap;
extern struct fake_codecs codecs;

/* Each test gets a new handle, and fails if that leaks. */
int set_up(void **state);
int set_up_kafka(void **state);
int tear_down(void **state);
#define TEST(name) static void name(void **state __attribute__((unused)))
#define ENTRY(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)
/* The same on `ref:kafka`, for a test of one of Kafka's bugs. */
#define KAFKA_ENTRY(name) cmocka_unit_test_setup_teardown(name, set_up_kafka, tear_down)

/* The status of the first step that is refused, or RETCON_OK. */
retcon_status attempt(const char *steps);
#define play(steps) assert_int_equal(attempt(steps), RETCON_OK)
#define assert_refused(steps, status) assert_int_equal(attempt(steps), status)

/* Each lives until the next call. */
const char *show_offsets(int32_t committed); /* "2 3 4" */
const char *show_segments(void);             /* "0:140 2:0", as base:bytes */
const char *show_inspection(void);           /* with ' for each " */
retcon_shape shape(void);
retcon_files files(int64_t base);

#define assert_offsets(text) assert_string_equal(show_offsets(0), text)
#define assert_committed(text) assert_string_equal(show_offsets(1), text)
#define assert_segments(text) assert_string_equal(show_segments(), text)
#define assert_inspection(part) assert_string_equal(part_or_all(show_inspection(), part), part)
const char *part_or_all(const char *all, const char *part);

#endif
