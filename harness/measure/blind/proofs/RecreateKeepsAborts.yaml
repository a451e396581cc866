config: {cleanup.policy: delete}
steps:
  - append: ["a=1"]
    txn: t
  - abort: t
  - recreate
  - append: ["a=2"]
    txn: t
  - commit: t
