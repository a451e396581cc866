title: The interview exercise, on each side of the tombstone's deadline
about: A forced pass keeps the tombstone one millisecond before its deadline, and takes it on the dot.
guarantees: [tombstone-visible, latest-survives]
config:
  cleanup.policy: compact
  delete.retention.ms: 1d
steps:
  - append: [k1=A, k2=B, k1=C, k2=null]
  - roll
  - append: [k1=D]
  - clean
  - advance: 86399999ms
  - clean: force
  - expect: {state: {k1: D}, present: [3, 4]}
  - exact: {offsets: [2, 3, 4]}
  - advance: 1ms
  - clean: force
  - expect: {state: {k1: D}}
  - exact: {offsets: [2, 4]}
