/* The bugs of Kafka 4.4.0 that `ref:kafka` copies and `ref` does not. Search for a name to find
 * the fix; reports/kafka/README.md describes each. */
#ifndef KAFKA_BUGS_H
#define KAFKA_BUGS_H

enum kafka_bug {
    BUG_HORIZON_BEYOND_MAP = 1 << 0,
    BUG_STALE_ABORT = 1 << 1,
    BUG_LOOKUP_IN_ONE_SEGMENT = 1 << 2,
    BUG_RESTART_FORGETS_PRODUCERS = 1 << 3,
    BUG_REMOTE_IGNORES_POLICY = 1 << 4,
    BUG_TRIMMED_BYTES_COUNT = 1 << 5,
    BUG_LOCAL_EXPIRY_SKIPS_REMOTE = 1 << 6,
    BUG_READ_STALLS_AT_REMOTE_GAP = 1 << 7,
    BUG_INDEX_OVERFLOW_IS_FATAL = 1 << 8,
    BUG_STALE_LOCAL_START = 1 << 9,
    ALL_KAFKA_BUGS = (1 << 10) - 1
};

#endif
