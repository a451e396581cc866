title: A segment rolls when its offset index is full
about: 40 bytes hold five entries, and every batch but the first makes one.
guarantees: [active-untouched]
config:
  cleanup.policy: delete
  segment.index.bytes: 40
  index.interval.bytes: 0
steps:
  - append: [a=1, b=1, c=1, d=1, e=1, f=1, g=1, h=1]
  - expect: {offsets: [0, 1, 2, 3, 4, 5, 6, 7]}
  - exact: {segments: [0, 6]}
