title: A lag of 0 does not protect records from the future
about: Their age is below zero, but the lag is off, so they are compacted like any others.
guarantees: [superseded-removed]
config:
  cleanup.policy: compact
  min.compaction.lag.ms: 0
steps:
  - append: [{key: a, value: 1, at: 30m}, {key: a, value: 2, at: 30m}]
  - settle
  - expect: {offsets: [1]}
