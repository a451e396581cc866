title: A flushed value does not give way to a commit that may be lost
about: If the marker is lost, the transaction is open again and may be aborted.
guarantees: [latest-survives, transactions-isolated]
config:
  cleanup.policy: compact
steps:
  - append: [a=1]
  - append: [a=2]
    txn: t
  - append: [b=1]
  - roll
  - flush
  - commit: t
  - clean: force
  - recover: power
  - append: [c=1]
  - flush
  - recover: power
  - expect: {present: [2, 4]}
