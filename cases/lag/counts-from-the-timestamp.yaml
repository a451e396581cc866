title: Backdated records are past the minimum lag at once
about: Age is counted from a record's timestamp, not from its append.
guarantees: [superseded-removed]
config:
  cleanup.policy: compact
  min.compaction.lag.ms: 1h
steps:
  - append: [{key: a, value: 1, at: -3h}, {key: a, value: 2, at: -3h}]
  - settle
  - exact: {offsets: [1]}
