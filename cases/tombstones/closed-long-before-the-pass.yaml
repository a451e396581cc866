title: A segment's closing does not start a tombstone's stay
about: >-
  The segment was closed, and its file last changed, long before the pass that removes the value.
guarantees: [tombstone-visible]
config:
  cleanup.policy: compact
  delete.retention.ms: 2h
steps:
  - append: [a=1]
  - roll
  - append: [a=null, b=1]
  - roll
  - advance: 3h
  - clean
  - clean: force
  - exact: {offsets: [1, 2]}
