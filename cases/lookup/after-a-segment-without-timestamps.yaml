title: A lookup goes on past a segment that has no timestamps
about: Kafka 4.4.0 picks that segment by the time of its file, searches no other, and finds nothing.
guarantees: [lookup-consistent]
steps:
  - append: [{key: a, value: 1, timestamp: none}]
  - roll
  - append: [b=1]
  - lookup: -20m
