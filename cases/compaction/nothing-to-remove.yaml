title: A log of distinct keys comes through whole
about: >-
  With no duplicates, any loss is the cleaner's own slip at the first or last record. A log of one
  record is tried first.
guarantees: [latest-survives, records-intact]
config:
  cleanup.policy: compact
steps:
  - append: [a=1]
  - settle
  - expect: {offsets: [0]}
  - append: [b=2, c=3, d=4]
  - settle
  - expect: {offsets: [0, 1, 2, 3]}
  - exact: {segments: [0, 4]}
