title: A marker stays while its data lives in an earlier segment
about: >-
  In KAFKA-8351 the cleaner forgot open business between groups of segments, and took the marker for
  one of an empty transaction.
guarantees: [latest-survives, transactions-isolated]
config:
  cleanup.policy: compact
  delete.retention.ms: 1h
  segment.bytes: 2000
steps:
  - append: [a=1, {key: b, value: {size: 1200}}]
    txn: t
  - append: [{key: c, value: {size: 1200}}]
  - commit: t
  - settle
  - advance: 2d
  - settle
  - advance: 2h
  - settle
  - expect: {isolation: committed, offsets: [0, 1, 2]}
  - exact: {segments: [0, 2, 4], sizes: [1341, 1349, 0]}
