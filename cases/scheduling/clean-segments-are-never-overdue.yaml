title: Only dirty segments count toward the maximum lag
about: >-
  An old cleaned segment does not start a pass. The oldest dirty one does, though a younger one
  follows it.
guarantees: [superseded-removed]
config:
  cleanup.policy: compact
  min.cleanable.dirty.ratio: 1
  max.compaction.lag.ms: 2h
steps:
  - append: [a=1, b=1]
  - roll
  - clean: force
  - advance: 3h
  - append: [a=2]
  - roll
  - clean
  - exact: {offsets: [0, 1, 2]}
  - advance: 3h
  - append: [b=2]
  - roll
  - clean
  - exact: {offsets: [2, 3]}
