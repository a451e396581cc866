title: The minimum lag, to the millisecond
about: A record is protected while it is younger than the lag, and no longer.
guarantees: [min-lag-respected, superseded-removed]
config:
  cleanup.policy: compact
  min.compaction.lag.ms: 10s
steps:
  - append: [a=1, a=2]
  - advance: 9999ms
  - settle
  - expect: {offsets: [0, 1]}
  - advance: 1ms
  - settle
  - exact: {offsets: [1]}
  - advance: 1ms
  - settle
  - expect: {offsets: [1]}
