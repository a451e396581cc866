title: The segment that a size roll began is the active one
about: >-
  A cleaner that knows only of rolls that it was asked for puts the boundary in the wrong place.
guarantees: [active-untouched]
config:
  cleanup.policy: compact
  segment.bytes: 210
steps:
  - append: [a=1, a=2, a=3, a=4, a=5]
  - clean
  - exact: {offsets: [2, 3, 4], segments: [0, 3]}
