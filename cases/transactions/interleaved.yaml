title: Two transactions interleave, and only one commits
about: >-
  An abort covers its own producer's records, not every offset between its first record and its
  marker.
guarantees: [transactions-isolated, latest-survives]
config:
  cleanup.policy: compact
steps:
  - append: [a=bad]
    txn: lost
  - append: [a=good, b=good]
    txn: kept
  - append: [c=plain]
  - append: [b=bad, c=bad]
    txn: lost
  - commit: kept
  - abort: lost
  - expect: {isolation: committed, offsets: [1, 2, 3]}
  - settle
  - expect: {isolation: committed, offsets: [1, 2, 3]}
  - exact: {offsets: [1, 2, 3]}
