title: An overdue segment starts a pass that cannot reach it
about: A young segment stands in the way, so the pass cleans only what lies before that.
guarantees: [superseded-removed, min-lag-respected]
config:
  cleanup.policy: compact
  min.cleanable.dirty.ratio: 1
  min.compaction.lag.ms: 1h
  max.compaction.lag.ms: 5h
steps:
  - append: [{key: a, value: 1, at: -2h}, {key: a, value: 2, at: -2h}]
  - roll
  - append: [b=1]
  - roll
  - clean
  - exact: {offsets: [0, 1, 2]}
  - append: [{key: c, value: 1, at: -6h}, {key: c, value: 2, at: -6h}]
  - roll
  - clean
  - exact: {offsets: [1, 2, 3, 4]}
