config: {cleanup.policy: compact}
steps:
  - batch: [a=1, {key: b, value: 1, headers: [h=1, h=2]}]
  - append: ["a=2"]
  - roll
  - clean: force
