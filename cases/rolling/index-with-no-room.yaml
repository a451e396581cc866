title: An empty segment that must roll is replaced, not closed
about: An index too small for one entry is always full, so each batch gets a segment of its own.
guarantees: [offsets-preserved]
config:
  cleanup.policy: delete
  segment.index.bytes: 12
steps:
  - append: [a=1, b=1, c=1]
  - exact: {segments: [0, 1, 2]}
  - roll
  - configure: {segment.index.bytes: 1KiB}
  - append: [d=1, e=1]
  - exact: {segments: [0, 1, 2, 3]}
