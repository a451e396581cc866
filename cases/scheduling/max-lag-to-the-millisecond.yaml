title: The maximum lag starts a pass, to the millisecond
about: >-
  The ratio never would. The segment is overdue once its first batch is older than the lag, however
  young its last.
guarantees: [superseded-removed]
config:
  cleanup.policy: compact
  min.cleanable.dirty.ratio: 1
  max.compaction.lag.ms: 10s
steps:
  - append: [a=1]
  - advance: 4s
  - append: [a=2]
  - roll
  - advance: 6s
  - clean
  - exact: {offsets: [0, 1]}
  - advance: 1ms
  - clean
  - exact: {offsets: [1]}
