title: A raised delete.retention.ms holds new tombstones longer
about: Kafka leaves an older tombstone with the deadline that it already had.
guarantees: [tombstone-visible]
config:
  cleanup.policy: compact
  delete.retention.ms: 1h
steps:
  - append: [a=1, a=null]
  - settle
  - configure: {delete.retention.ms: 10h}
  - append: [b=1, b=null]
  - settle
  - advance: 2h
  - settle
  - expect: {present: [3]}
  - exact: {offsets: [3]}
