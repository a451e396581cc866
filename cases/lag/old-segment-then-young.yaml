title: The cleaner works up to the first young segment
about: >-
  The old segment must be cleaned although a young one follows, and the young one left alone
  although a pass runs.
guarantees: [min-lag-respected, superseded-removed]
config:
  cleanup.policy: compact
  min.compaction.lag.ms: 1h
steps:
  - append: [a=1, a=2, b=1]
  - settle
  - advance: 2h
  - append: [c=1, c=2, b=2]
  - settle
  - expect: {absent: [0], present: [1, 3, 4, 5]}
  - exact: {offsets: [1, 2, 3, 4, 5], segments: [0, 3, 6]}
