title: The cleaner survives a segment that holds only a bare header
about: In KAFKA-7385 it died on one, and never cleaned again.
guarantees: [superseded-removed, latest-survives]
config:
  cleanup.policy: compact
  segment.bytes: 200
steps:
  - append: [a=1]
    txn: t
  - roll
  - append: [a=2]
  - commit: t
  - roll
  - clean
  - exact: {offsets: [1], sizes: [61, 148, 0]}
  - clean: force
  - append: [b=1, b=2]
  - settle
  - expect: {isolation: committed, offsets: [1, 4]}
