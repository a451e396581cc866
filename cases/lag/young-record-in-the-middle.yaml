title: A segment is as young as its newest record, wherever that lies
about: The first and last records are backdated, in one batch with the young one.
guarantees: [min-lag-respected]
config:
  cleanup.policy: compact
  min.compaction.lag.ms: 1h
steps:
  - batch: [{key: x, value: 1, at: -3h}, a=1, {key: a, value: 2, at: -3h}]
  - settle
  - expect: {offsets: [0, 1, 2]}
