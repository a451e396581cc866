title: The maximum lag rolls a compacted log
about: It acts as a shorter segment.ms, so that old duplicates become cleanable.
guarantees: [active-untouched, superseded-removed]
config:
  cleanup.policy: compact
  max.compaction.lag.ms: 10s
steps:
  - append: [a=1]
  - advance: 10s
  - append: [a=2]
  - clean
  - exact: {offsets: [0, 1], segments: [0]}
  - advance: 1ms
  - append: [a=3]
  - clean
  - exact: {offsets: [1, 2], segments: [0, 2]}
