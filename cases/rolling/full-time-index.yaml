title: A segment rolls when its time index is full
about: 40 bytes hold three entries, the last kept for closing. Only a rising timestamp makes one.
guarantees: [active-untouched]
config:
  cleanup.policy: delete
  segment.index.bytes: 40
  index.interval.bytes: 0
steps:
  - append: [a=1, b=1, c=1]
  - advance: 1s
  - append: [d=1, e=1]
  - exact: {segments: [0, 4]}
