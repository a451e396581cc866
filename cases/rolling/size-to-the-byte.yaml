title: A segment rolls when the next batch would not fit
about: Two batches of 70 bytes fill 140 exactly. A batch of 70 and one of 71 do not fit together.
guarantees: [active-untouched]
config:
  cleanup.policy: delete
  segment.bytes: 140
steps:
  - append: [a=1, b=1, c=1, d=11]
  - expect: {offsets: [0, 1, 2, 3]}
  - exact: {segments: [0, 2, 3], sizes: [140, 70, 71]}
