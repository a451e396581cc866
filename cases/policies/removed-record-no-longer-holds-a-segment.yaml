title: A segment ages faster once its newest record is compacted away
about: Kafka works the segment's timestamp out again from the survivors, even inside a batch.
guarantees: [expired-removed]
config:
  cleanup.policy: [compact, delete]
  retention.ms: 1h
steps:
  - batch: [a=1, {key: a, value: 2, at: -2h}]
  - roll
  - retain
  - exact: {offsets: [0, 1]}
  - clean
  - retain
  - exact: {offsets: [], start: 2}
