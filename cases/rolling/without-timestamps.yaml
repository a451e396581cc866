title: A segment whose first batch has no timestamp rolls by the clock
about: Kafka then counts from when the segment was opened.
guarantees: [active-untouched]
config:
  cleanup.policy: delete
  segment.ms: 10s
steps:
  - advance: 4s
  - append: [{key: a, value: 1, timestamp: none}]
  - advance: 6s
  - append: [b=1]
  - exact: {segments: [0]}
  - advance: 1ms
  - append: [{key: c, value: 1, timestamp: none}]
  - exact: {segments: [0, 2]}
  - advance: 10s
  - append: [d=1]
  - exact: {segments: [0, 2]}
