config: {cleanup.policy: compact}
steps:
  - append: ["a=1"]
  - append: ["a=2"]
    txn: t
  - roll
  - abort: t
  - clean: force
