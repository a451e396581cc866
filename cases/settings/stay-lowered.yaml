title: A lowered delete.retention.ms lets new tombstones go sooner
about: Kafka leaves an older tombstone with the deadline that it already had.
guarantees: [tombstone-expires]
config:
  cleanup.policy: compact
  delete.retention.ms: 10h
steps:
  - append: [a=1, a=null]
  - settle
  - configure: {delete.retention.ms: 1h}
  - append: [b=1, b=null]
  - settle
  - advance: 2h
  - settle
  - expect: {absent: [3]}
  - exact: {offsets: [1]}
