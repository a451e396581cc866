title: With a full map, a delete that is committed after an abort still deletes
about: >-
  The second pass begins to map after the abort marker. Kafka 4.4.0 then takes the producer's next
  transaction for aborted too, so the tombstone supersedes nothing, and expires.
guarantees: [tombstone-visible, no-resurrection]
config:
  cleanup.policy: compact
  delete.retention.ms: 1s
  min.cleanable.dirty.ratio: 0
  index.interval.bytes: 0
  retcon.dedupe.keys: 2
steps:
  - append: [x=bad]
    producer: p
    txn: first
  - abort: first
  - append: [a=1, b=1, c=1]
  - append: [a=null]
    producer: p
    txn: second
  - commit: second
  - roll
  - clean
  - clean
  - advance: 1s
  - append: [d=1]
  - roll
  - clean
  - expect: {isolation: committed, state: {b: 1, c: 1, d: 1}}
