title: A lowered dirty ratio starts the pass that was not due
about: A quarter of the log is dirty, which is not above 0.25 but is above 0.24.
guarantees: [superseded-removed]
config:
  cleanup.policy: compact
steps:
  - append: [a=1, b=1, c=1]
  - roll
  - clean
  - append: [a=2]
  - roll
  - configure: {min.cleanable.dirty.ratio: 0.25}
  - clean
  - exact: {offsets: [0, 1, 2, 3]}
  - configure: {min.cleanable.dirty.ratio: 0.24}
  - clean
  - exact: {offsets: [1, 2, 3]}
