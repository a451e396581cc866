config: {cleanup.policy: compact}
steps:
  - batch: [{key: a, value: 1, at: -2h}, {key: b, value: 1, at: -1h}]
  - append: ["a=2"]
  - roll
  - clean: force
