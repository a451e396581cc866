title: A marker counts toward its segment's age
about: Kafka keeps the expired record until the late marker beside it has expired too.
guarantees: [retention-respected, expired-removed]
config:
  cleanup.policy: delete
  retention.ms: 2h
steps:
  - append: [a=1]
    txn: t
  - advance: 90m
  - commit: t
  - settle
  - advance: 1h
  - settle
  - exact: {offsets: [0]}
  - advance: 2h
  - settle
  - expect: {offsets: [], end: 2}
