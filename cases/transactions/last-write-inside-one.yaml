title: A transaction's own duplicates are compacted after it commits
about: Its batch is rebuilt, and must still belong to the transaction.
guarantees: [superseded-removed, latest-survives]
config:
  cleanup.policy: compact
steps:
  - batch: [a=1, a=2, b=1]
    txn: t
  - batch: [b=2, c=1]
    txn: t
  - commit: t
  - settle
  - expect: {isolation: committed, offsets: [1, 3, 4]}
