title: A segment that is stamped in the future stays readable, in whichever tier
about: >-
  Kafka 4.4.0 keeps its local copy until the timestamp has passed. Since KAFKA-20609, its local age
  counts from its last write. Both are lawful, and under both it goes once the timestamp is old.
guarantees: [local-bounded, local-retention-respected]
config:
  remote.storage.enable: true
  local.retention.ms: 1m
steps:
  - append: [{key: a, value: 1, at: 50m}]
  - roll
  - advance: 10m
  - settle
  - expect: {offsets: [0]}
  - advance: 1h
  - settle
  - expect: {offsets: [0], local-start: 1}
