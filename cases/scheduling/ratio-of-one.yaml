title: A threshold of 1 is never exceeded
about: Even a wholly dirty log is left alone, until a pass is forced.
guarantees: [superseded-removed]
config:
  cleanup.policy: compact
  min.cleanable.dirty.ratio: 1
steps:
  - append: [a=1, a=2]
  - roll
  - clean
  - exact: {offsets: [0, 1]}
  - clean: force
  - exact: {offsets: [1]}
