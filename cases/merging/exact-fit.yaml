title: Segments merge when they fit exactly
about: Two segments of 140 bytes make one of 280. The third begins a new group.
guarantees: [latest-survives, order-preserved]
config:
  cleanup.policy: compact
  segment.bytes: 280
steps:
  - append: [a=1, b=1]
  - roll
  - append: [c=1, d=1]
  - roll
  - append: [e=1]
  - roll
  - clean
  - expect: {offsets: [0, 1, 2, 3, 4]}
  - exact: {segments: [0, 4, 5]}
