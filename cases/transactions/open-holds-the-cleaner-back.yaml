title: Cleaning stops at the segment where an open transaction begins
about: >-
  Earlier segments are cleaned as usual. Kafka leaves the rest until the transaction ends, even
  records before it in its segment.
guarantees: [transactions-isolated, superseded-removed]
config:
  cleanup.policy: compact
steps:
  - append: [a=1, a=2]
  - roll
  - append: [b=1, b=2]
  - append: [c=1]
    txn: t
  - roll
  - append: [d=1, d=2]
  - settle
  - expect: {absent: [0]}
  - exact: {offsets: [1, 2, 3, 4, 5, 6]}
  - exact: {isolation: committed, offsets: [1, 2, 3]}
  - commit: t
  - settle
  - expect: {isolation: committed, offsets: [1, 3, 4, 6]}
