title: The later offset wins, though its transaction committed first
about: A plain write that follows an open one also wins when that one commits.
guarantees: [latest-survives, superseded-removed]
config:
  cleanup.policy: compact
steps:
  - append: [a=early, b=early]
    txn: slow
  - append: [a=late]
    txn: quick
  - append: [b=late]
  - commit: quick
  - commit: slow
  - settle
  - expect: {isolation: committed, offsets: [2, 3], state: {a: late, b: late}}
