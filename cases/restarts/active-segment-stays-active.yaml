title: A restart does not roll the log
about: Kafka goes on with the same active segment, whose time still counts from its first batch.
guarantees: [active-untouched]
config:
  cleanup.policy: compact
  segment.ms: 3h
steps:
  - append: [a=1, a=2]
  - advance: 2h
  - restart
  - append: [a=3]
  - restart: crash
  - append: [a=4]
  - clean
  - exact: {offsets: [0, 1, 2, 3], segments: [0]}
  - advance: 2h
  - append: [a=5]
  - exact: {segments: [0, 4]}
