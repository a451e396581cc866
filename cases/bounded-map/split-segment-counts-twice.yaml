title: A half-mapped segment counts as both clean and dirty
about: >-
  That makes the dirty ratio exactly one half, so by default Kafka never finishes the job until more
  is written.
guarantees: [superseded-removed]
config:
  cleanup.policy: compact
  retcon.dedupe.keys: 2
steps:
  - append: [a=1, b=1, a=2]
  - roll
  - clean
  - clean
  - exact: {offsets: [0, 1, 2]}
  - append: [c=1]
  - roll
  - clean
  - exact: {offsets: [1, 2, 3]}
