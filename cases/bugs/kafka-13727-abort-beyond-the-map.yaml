title: An abort is not lost when the map fills before it
about: >-
  In KAFKA-13727 the rewrite of a half-mapped segment forgot the aborted transactions in its second
  half.
guarantees: [transactions-isolated]
config:
  cleanup.policy: compact
  retcon.dedupe.keys: 2
steps:
  - append: [a=1, b=1, c=1]
  - append: [d=1]
    txn: t
  - abort: t
  - roll
  - clean
  - expect: {isolation: committed, offsets: [0, 1, 2]}
  - exact: {offsets: [0, 1, 2]}
