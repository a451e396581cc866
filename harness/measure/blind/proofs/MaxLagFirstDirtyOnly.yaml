config: {cleanup.policy: compact, max.compaction.lag.ms: 1h, min.cleanable.dirty.ratio: 1}
steps:
  - append: ["z=1"]
  - roll
  - append: [{key: a, value: 1, at: -2h}, {key: a, value: 2, at: -2h}]
  - settle: unforced
