config: {cleanup.policy: [compact, delete], retention.ms: 1d}
steps:
  - append: ["a=1"]
  - roll
  - append: [{key: b, value: 1, at: -2d}]
  - roll
  - clean: force
  - retain
