config: {cleanup.policy: compact, min.compaction.lag.ms: 1h}
steps:
  - append: ["a=1", "a=2", {key: b, value: 1, at: -2h}]
  - roll
  - clean: force
