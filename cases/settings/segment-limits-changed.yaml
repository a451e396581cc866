title: New segment limits apply to the active segment
about: >-
  It is already over the lowered size, and rolls at the next append, not at the change. A raised
  size lets it grow.
guarantees: [active-untouched]
config:
  cleanup.policy: delete
  segment.bytes: 1000
steps:
  - append: [a=1, b=1, c=1]
  - configure: {segment.bytes: 140}
  - exact: {segments: [0]}
  - append: [d=1, e=1]
  - configure: {segment.bytes: 1000}
  - append: [f=1]
  - exact: {segments: [0, 3]}
  - advance: 2h
  - configure: {segment.ms: 1h}
  - append: [g=1]
  - exact: {segments: [0, 3, 6]}
