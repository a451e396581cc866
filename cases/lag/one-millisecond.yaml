title: The shortest lag is still a lag
about: Only 0 switches it off.
guarantees: [min-lag-respected]
config:
  cleanup.policy: compact
  min.compaction.lag.ms: 1
steps:
  - append: [a=1, a=2]
  - settle
  - expect: {offsets: [0, 1]}
  - advance: 1
  - settle
  - expect: {offsets: [1]}
