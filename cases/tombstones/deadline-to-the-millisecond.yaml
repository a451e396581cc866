title: A tombstone's stay, to the millisecond
about: >-
  One millisecond short of delete.retention.ms it must be there. Kafka drops it exactly on time, and
  every log has by a millisecond later.
guarantees: [tombstone-visible, tombstone-expires]
config:
  cleanup.policy: compact
  delete.retention.ms: 10s
steps:
  - append: [a=1, a=null, b=1]
  - settle
  - advance: 9999ms
  - settle
  - expect: {present: [1]}
  - advance: 1ms
  - settle
  - exact: {offsets: [2]}
  - advance: 1ms
  - settle
  - expect: {absent: [1]}
