title: The interview exercise, left alone
about: >-
  With no new data the cleaner never looks twice. A month on, the superseded k1=C and the expired
  tombstone are both still there.
guarantees: [latest-survives, tombstone-visible, active-untouched]
config:
  cleanup.policy: compact
  delete.retention.ms: 1d
steps:
  - append: [k1=A, k2=B, k1=C, k2=null]
  - roll
  - append: [k1=D]
  - clean
  - advance: 30d
  - clean
  - retain
  - expect: {state: {k1: D}, present: [4]}
  - exact: {offsets: [2, 3, 4]}
