title: min.compaction.lag.ms is accepted and ignored
guarantees: [min-lag-respected]
config:
  cleanup.policy: compact
  min.compaction.lag.ms: 1h
steps:
  - append: [k=1, k=2]
  - settle
