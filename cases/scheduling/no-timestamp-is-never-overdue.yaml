title: Timestamps of 0 and none do not trip the maximum lag
about: Kafka takes both for unknown here. A timestamp of 1 is simply very old.
guarantees: [superseded-removed]
config:
  cleanup.policy: compact
  min.cleanable.dirty.ratio: 1
  max.compaction.lag.ms: 1h
steps:
  - append: [{key: a, value: 1, timestamp: none}]
  - roll
  - append: [{key: a, value: 2, timestamp: 0}]
  - roll
  - clean
  - exact: {offsets: [0, 1]}
  - append: [{key: a, value: 3, timestamp: 1}]
  - roll
  - clean
  - exact: {offsets: [2]}
