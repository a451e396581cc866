title: Even with no stay, Kafka takes two passes to drop a tombstone
about: The first pass removes the value and sets the deadline. Only a later one acts on it.
guarantees: [tombstone-visible, tombstone-expires]
config:
  cleanup.policy: compact
  delete.retention.ms: 0
steps:
  - append: [a=1, a=null, b=1]
  - roll
  - clean
  - exact: {offsets: [1, 2]}
  - clean
  - exact: {offsets: [1, 2]}
  - clean: force
  - exact: {offsets: [2]}
