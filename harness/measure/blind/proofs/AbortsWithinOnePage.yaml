config: {cleanup.policy: delete}
steps:
  - append: ["a=1"]
    txn: t
  - batch: {distinct-keys: 120, value: v}
  - abort: t
