title: A segment.ms of more than 2^32 does not roll early
about: Cut to 32 bits it is one second, and the first two records become cleanable.
guarantees: [active-untouched]
config:
  cleanup.policy: compact
  segment.ms: 4294968296
steps:
  - append: [a=1, a=2]
  - advance: 20d
  - append: [a=3]
  - clean
  - exact: {offsets: [0, 1, 2], segments: [0]}
