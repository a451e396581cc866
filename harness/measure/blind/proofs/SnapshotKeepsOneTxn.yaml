config: {cleanup.policy: delete}
steps:
  - append: ["a=1"]
    txn: t
  - append: ["b=1"]
    txn: u
  - restart
  - commit: t
