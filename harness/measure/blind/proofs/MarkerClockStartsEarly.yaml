config: {cleanup.policy: compact}
steps:
  - append: ["a=1"]
    txn: t
  - commit: t
  - settle
  - advance: 2d
  - append: ["a=2"]
  - settle
