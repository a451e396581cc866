config: {cleanup.policy: compact}
steps:
  - configure: {min.compaction.lag.ms: 1h}
  - append: ["a=1", "a=2"]
  - roll
  - clean: force
