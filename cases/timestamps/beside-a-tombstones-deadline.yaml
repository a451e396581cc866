title: Timestamps survive a batch being given a deadline
about: >-
  Kafka stores a tombstone's deadline in place of the batch's base timestamp, and counts every
  record from there.
guarantees: [records-intact, tombstone-visible]
config:
  cleanup.policy: compact
  delete.retention.ms: 1h
steps:
  - batch: [{key: a, value: 1, at: -7m}, {key: b, value: null, at: -1ms}, {key: c, value: 1, at: 3m}]
  - settle
  - advance: 2h
  - settle
  - expect: {offsets: [0, 2]}
