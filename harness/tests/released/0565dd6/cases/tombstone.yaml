title: The newest value is still in the active segment
about: The cleaner maps closed segments only, so k1=C outlives the first pass.
guarantees: [latest-survives, tombstone-visible, active-untouched]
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
  - advance: 1d
  - clean: force
  - exact: {offsets: [2, 4]}
