title: Committed writes are compacted like any others
about: >-
  They supersede plain records and are superseded by them. The marker takes an offset, and is never
  read.
guarantees: [transactions-isolated, superseded-removed, latest-survives]
config:
  cleanup.policy: compact
steps:
  - append: [a=1]
  - append: [a=2, b=1, c=1]
    txn: t
  - commit: t
  - append: [b=2]
  - settle
  - expect: {isolation: committed, offsets: [1, 3, 5], state: {a: 2, b: 2, c: 1}}
