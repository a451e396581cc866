title: A segment rolls once segment.ms is passed, not when it is reached
about: >-
  The time counts from the segment's first batch, not from its latest, and begins again with each
  segment.
guarantees: [active-untouched]
config:
  cleanup.policy: delete
  segment.ms: 10s
steps:
  - append: [a=1]
  - advance: 10s
  - append: [b=1]
  - exact: {segments: [0]}
  - advance: 1ms
  - append: [c=1]
  - advance: 10s
  - append: [d=1]
  - exact: {segments: [0, 2]}
