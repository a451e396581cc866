title: Frequent passes do not put a tombstone's deadline off
about: >-
  Passes come more often than delete.retention.ms, and each rebuilds the tombstone's batch. Stamping
  it anew would keep it for ever.
guarantees: [tombstone-expires]
config:
  cleanup.policy: compact
  delete.retention.ms: 3h
steps:
  - batch: [a=null, b=1, c=1]
  - settle
  - advance: 2h
  - append: [b=2]
  - settle
  - advance: 2h
  - append: [c=2]
  - settle
  - expect: {offsets: [3, 4]}
