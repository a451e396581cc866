title: A lookup goes on to the next segment when the only match in the first is below the start
about: Kafka 4.4.0 searches only the first segment that is new enough, and finds nothing.
guarantees: [lookup-consistent]
steps:
  - append: [{key: a, value: 1, at: -10m}, {key: b, value: 1, at: -50m}]
  - roll
  - append: [c=1]
  - delete-records: 1
  - lookup: -20m
