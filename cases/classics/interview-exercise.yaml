title: The interview exercise
about: >-
  k1=A, k2=B, k1=C and a tombstone for k2 are closed, and k1=D is active. The log shrinks in three
  stages, and at each of them a new reader ends with k1=D and no k2.
guarantees: [latest-survives, offsets-preserved, order-preserved, tombstone-visible, active-untouched]
config:
  cleanup.policy: compact
  delete.retention.ms: 1d
steps:
  - append: [k1=A, k2=B, k1=C, k2=null]
  - roll
  - append: [k1=D]
  - clean
  - expect: {state: {k1: D}, present: [3, 4]}
  - exact: {offsets: [2, 3, 4]}
  - advance: 25h
  - clean: force
  - expect: {state: {k1: D}, present: [4]}
  - exact: {offsets: [2, 4]}
  - roll
  - clean: force
  - expect: {state: {k1: D}, present: [4], end: 5}
  - exact: {offsets: [4]}
