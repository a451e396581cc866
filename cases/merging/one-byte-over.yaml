title: Segments do not merge when they are one byte too large
about: The first stays alone, and the second takes the third.
guarantees: [latest-survives, order-preserved]
config:
  cleanup.policy: compact
  segment.bytes: 279
steps:
  - append: [a=1, b=1]
  - roll
  - append: [c=1, d=1]
  - roll
  - append: [e=1]
  - roll
  - clean
  - expect: {offsets: [0, 1, 2, 3, 4]}
  - exact: {segments: [0, 2, 5]}
