title: A tombstone expires out of a batch whose values stay
about: Kafka keeps the deadline on the batch. It applies to the tombstone alone.
guarantees: [tombstone-expires, latest-survives]
config:
  cleanup.policy: compact
  delete.retention.ms: 1h
steps:
  - batch: [a=1, b=null, c=1]
  - settle
  - exact: {sizes: [96, 0]}
  - advance: 2h
  - settle
  - expect: {offsets: [0, 2]}
  - exact: {sizes: [85, 0]}
