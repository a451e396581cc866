title: A lookup goes on to the next segment when the only match in the first was compacted away
about: >-
  An idempotent producer's last batch stays as an empty batch, with its timestamp. Kafka 4.4.0
  searches only that segment, and finds nothing.
guarantees: [lookup-consistent]
config: {cleanup.policy: compact, segment.bytes: 1000}
steps:
  - append: [{key: b, value: {size: 600, pad: random}, at: -50m}]
  - append: [{key: a, value: 1, at: -10m}]
    producer: p
  - append: [{key: a, value: {size: 600, pad: random}}]
  - settle
  - lookup: -20m
