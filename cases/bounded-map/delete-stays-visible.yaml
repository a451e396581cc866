title: With a full map, a tombstone still outlives its value
about: >-
  The first pass maps only a and b. Kafka 4.4.0 gives the tombstone its deadline all the same, so
  the second pass takes it together with its value.
guarantees: [tombstone-visible]
config:
  cleanup.policy: compact
  delete.retention.ms: 1s
  min.cleanable.dirty.ratio: 0
  retcon.dedupe.keys: 2
steps:
  - append: [a=1, b=1, a=null]
  - roll
  - clean
  - exact: {offsets: [0, 1, 2]}
  - advance: 1s
  - clean
  - expect: {present: [2]}
