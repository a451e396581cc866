title: The maximum lag does not open the active segment
about: A log that wants to meet the deadline has to roll first. Kafka waits for the next append.
guarantees: [active-untouched]
config:
  cleanup.policy: compact
  max.compaction.lag.ms: 1h
steps:
  - append: [a=1, a=2, b=1, b=null]
  - advance: 2h
  - clean
  - clean: force
  - exact: {offsets: [0, 1, 2, 3]}
