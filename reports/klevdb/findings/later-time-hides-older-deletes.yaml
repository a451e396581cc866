title: A message stamped in the future keeps every tombstone after it
guarantees: [tombstone-expires]
config:
  cleanup.policy: compact
  delete.retention.ms: 1s
steps:
  - append: [{key: a, value: 1, at: 30m}, b=null]
  - settle
  - advance: 1m
  - settle
