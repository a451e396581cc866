title: A restart, clean or not, begins a new index interval
about: >-
  That moves the moment at which the index is full. Left alone, this log would roll after every 11
  records.
guarantees: [reads-consistent]
config:
  cleanup.policy: delete
  segment.index.bytes: 40
  index.interval.bytes: 100
steps:
  - append: [a=1, a=2, a=3, a=4]
  - restart
  - append: [b=1, b=2, b=3, b=4, b=5, b=6, b=7, b=8, b=9]
  - append: [c=1, c=2, c=3, c=4]
  - exact: {segments: [0, 13]}
  - restart: crash
  - append: [d=0, d=1, d=2, d=3, d=4, d=5, d=6, d=7, d=8, d=9]
  - exact: {segments: [0, 13, 26]}
