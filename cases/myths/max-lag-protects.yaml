title: "Myth: max.compaction.lag.ms protects old records"
about: >-
  The minimum lag is the one that protects. The maximum does the opposite: it forces a pass that
  the dirty ratio would never start.
guarantees: [min-lag-respected, latest-survives]
config:
  cleanup.policy: compact
  min.compaction.lag.ms: 1h
  max.compaction.lag.ms: 1d
  min.cleanable.dirty.ratio: 1
steps:
  - append: [k=1, k=2]
  - roll
  - clean: force
  - expect: {offsets: [0, 1]}
  - advance: 2d
  - clean
  - expect: {state: {k: 2}}
  - exact: {offsets: [1]}
