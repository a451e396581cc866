/* Version 1 of the ABI on 64-bit platforms. This file is compiled, never run: as C and as C++,
 * against today's header and against the frozen one. No line of it may ever change. */
#include "retcon.h"

#include <assert.h>
#include <stddef.h>

#define IS(name, value) static_assert((name) == (value), #name)
/* NOLINTBEGIN(bugprone-sizeof-expression): the size of a pointer is what is meant */
#define AT(type, field, offset, size)                                                              \
    static_assert(offsetof(type, field) == (offset) && sizeof(((type *)0)->field) == (size), #field)

IS(RETCON_OK, 0);
IS(RETCON_UNSUPPORTED, 1);
IS(RETCON_INVALID_CONFIG, 2);
IS(RETCON_INVALID_RECORD, 3);
IS(RETCON_OUT_OF_RANGE, 4);
IS(RETCON_POLICY_VIOLATION, 5);
IS(RETCON_INTERNAL, 6);
IS(RETCON_NO_MEMORY, 7);
IS(RETCON_BAD_ARGUMENT, 8);
IS(sizeof(retcon_status), 4);
IS(RETCON_NULL, -1);
IS(RETCON_NO_TIMESTAMP, -1);

IS(RETCON_CAN_SEGMENTS, 1);
IS(RETCON_CAN_TIMESTAMPS, 2);
IS(RETCON_CAN_HEADERS, 4);
IS(RETCON_CAN_CLOCK, 8);
IS(RETCON_CAN_ROLL, 16);
IS(RETCON_CAN_CLEAN, 32);
IS(RETCON_CAN_RETAIN, 64);
IS(RETCON_CAN_CONFIGURE, 128);
IS(RETCON_CAN_DELETE_RECORDS, 256);
IS(RETCON_CAN_RESTART, 512);
IS(RETCON_CAN_TRANSACTIONS, 1024);
IS(RETCON_CAN_INSPECT, 2048);
IS(RETCON_CAN_EXPORT, 4096);

AT(retcon_bytes, data, 0, 8);
AT(retcon_bytes, size, 8, 8);
IS(sizeof(retcon_bytes), 16);

AT(retcon_header, name, 0, 16);
AT(retcon_header, value, 16, 16);
IS(sizeof(retcon_header), 32);

AT(retcon_record, offset, 0, 8);
AT(retcon_record, timestamp, 8, 8);
AT(retcon_record, key, 16, 16);
AT(retcon_record, value, 32, 16);
AT(retcon_record, headers, 48, 8);
AT(retcon_record, header_count, 56, 8);
IS(sizeof(retcon_record), 64);

AT(retcon_setting, name, 0, 8);
AT(retcon_setting, value, 8, 8);
IS(sizeof(retcon_setting), 16);

AT(retcon_page, records, 0, 8);
AT(retcon_page, count, 8, 8);
IS(sizeof(retcon_page), 16);

AT(retcon_segment, base, 0, 8);
AT(retcon_segment, bytes, 8, 8);
IS(sizeof(retcon_segment), 16);

AT(retcon_shape, start, 0, 8);
AT(retcon_shape, end, 8, 8);
AT(retcon_shape, segments, 16, 8);
AT(retcon_shape, segment_count, 24, 8);
IS(sizeof(retcon_shape), 32);

AT(retcon_files, log, 0, 16);
AT(retcon_files, index, 16, 16);
AT(retcon_files, timeindex, 32, 16);
IS(sizeof(retcon_files), 48);

AT(retcon_allocator, resize, 0, 8);
AT(retcon_allocator, context, 8, 8);
IS(sizeof(retcon_allocator), 16);

AT(retcon_api, abi_version, 0, 4);
AT(retcon_api, size, 4, 4);
AT(retcon_api, name, 8, 8);
AT(retcon_api, version, 16, 8);
AT(retcon_api, capabilities, 24, 8);
AT(retcon_api, create, 32, 8);
AT(retcon_api, destroy, 40, 8);
AT(retcon_api, message, 48, 8);
AT(retcon_api, open, 56, 8);
AT(retcon_api, append, 64, 8);
AT(retcon_api, read, 72, 8);
AT(retcon_api, describe, 80, 8);
AT(retcon_api, set_time, 88, 8);
AT(retcon_api, roll, 96, 8);
AT(retcon_api, clean, 104, 8);
AT(retcon_api, retain, 112, 8);
AT(retcon_api, configure, 120, 8);
AT(retcon_api, delete_records, 128, 8);
AT(retcon_api, restart, 136, 8);
AT(retcon_api, end_txn, 144, 8);
AT(retcon_api, inspect, 152, 8);
AT(retcon_api, export_segment, 160, 8);

#if RETCON_ABI_VERSION >= 2
IS(RETCON_FENCED, 9);
IS(RETCON_CAN_COMPRESSION, 1 << 13);
IS(RETCON_CAN_RECREATE, 1 << 20);
IS(RETCON_ZSTD, 4);
IS(RETCON_COMMIT, 2);
AT(retcon_batch_options, producer, 8, 16);
AT(retcon_batch_options, sequence, 28, 4);
AT(retcon_batch, max_timestamp, 24, 8);
AT(retcon_batch, marker, 36, 4);
AT(retcon_codecs, context, 16, 8);
AT(retcon_api, set_codecs, 168, 8);
AT(retcon_api, recreate, 224, 8);
IS(RETCON_CAN_TIERS, 1 << 23);
AT(retcon_tiers, last_copied, 8, 8);
AT(retcon_api, tiers, 264, 8);
#endif

#if RETCON_ABI_VERSION >= 3
IS(RETCON_CAN_FLUSH, 1 << 24);
AT(retcon_api, flush, 272, 8);
#endif
/* NOLINTEND(bugprone-sizeof-expression) */
