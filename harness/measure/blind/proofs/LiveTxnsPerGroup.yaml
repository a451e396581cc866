config: {cleanup.policy: compact, segment.bytes: 100}
steps:
  - append: ["a=1"]
    txn: t
  - commit: t
  - settle
  - advance: 2d
  - settle
