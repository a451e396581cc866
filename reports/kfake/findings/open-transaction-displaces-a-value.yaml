title: A write in an open transaction displaces the committed value
guarantees: [transactions-isolated, latest-survives]
config:
  cleanup.policy: compact
steps:
  - append: [k=good]
  - append: [k=bad]
    txn: t
  - settle
