title: With a full map, a value and its tombstone go in the same pass
about: >-
  The first pass maps only a and b, yet gives the tombstone beyond them its deadline. The pass that
  at last maps the tombstone comes after that deadline.
guarantees: [tombstone-visible]
config:
  cleanup.policy: compact
  delete.retention.ms: 1s
  min.cleanable.dirty.ratio: 0
  retcon.dedupe.keys: 2
steps:
  - append: [a=1, b=1, a=null]
  - roll
  - clean
  - exact: {offsets: [0, 1, 2]}
  - advance: 1s
  - clean
  - exact: {offsets: [1]}
