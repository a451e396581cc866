title: A lag of more than 2^32 milliseconds
about: Cut to 32 bits, this lag is one second.
guarantees: [min-lag-respected, superseded-removed]
config:
  cleanup.policy: compact
  min.compaction.lag.ms: 4294968296
steps:
  - append: [a=1, a=2]
  - advance: 49d
  - settle
  - expect: {offsets: [0, 1]}
  - advance: 1d
  - settle
  - expect: {offsets: [1]}
