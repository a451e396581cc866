title: The size of the offset index limits a merge
about: >-
  Every batch but a segment's first has an entry of 8 bytes. The first two segments have six
  together, and the next two have four.
guarantees: [latest-survives]
config:
  cleanup.policy: compact
  segment.index.bytes: 40
  index.interval.bytes: 0
steps:
  - append: [a=1, b=1, c=1, d=1]
  - roll
  - append: [e=1, f=1, g=1, h=1]
  - roll
  - append: [i=1, j=1]
  - roll
  - clean
  - exact: {segments: [0, 4, 10]}
