title: The maximum lag does not override the minimum
about: >-
  The segment's first record is overdue, but it shares the segment with records that are still
  protected.
guarantees: [min-lag-respected]
config:
  cleanup.policy: compact
  min.compaction.lag.ms: 1h
  max.compaction.lag.ms: 2h
steps:
  - append: [{key: a, value: 1, at: -140m}, {key: a, value: 2, at: -30m}, {key: a, value: 3, at: -30m}]
  - roll
  - clean
  - expect: {present: [1, 2]}
  - exact: {offsets: [0, 1, 2], segments: [0, 3]}
