title: A segment that begins at timestamp 0 is decades old
about: Only a missing timestamp makes Kafka turn to the clock.
guarantees: [active-untouched]
config:
  cleanup.policy: delete
  retention.ms: -1
steps:
  - append: [{key: a, value: 1, timestamp: 0}, b=1]
  - exact: {segments: [0, 1]}
