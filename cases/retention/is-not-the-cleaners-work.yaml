title: Time alone, or a look by the cleaner, deletes nothing
about: Kafka applies retention only at a retention check.
guarantees: [retention-respected]
config:
  cleanup.policy: [compact, delete]
  retention.ms: 1h
steps:
  - append: [a=1, b=1]
  - roll
  - advance: 2h
  - clean: force
  - exact: {offsets: [0, 1]}
  - retain
  - exact: {offsets: [], start: 2}
