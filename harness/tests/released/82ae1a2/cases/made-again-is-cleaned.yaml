title: A topic that is made again is cleaned from its first offset
about: The old topic's cleaner checkpoint would make its first records look clean.
guarantees: [superseded-removed]
config:
  cleanup.policy: compact
  min.cleanable.dirty.ratio: 0
steps:
  - append: [a=1, b=1, c=1, d=1]
  - settle
  - recreate
  - append: [a=2, a=3, b=2, c=2, d=2, e=2]
  - settle: unforced
  - expect: {absent: [0]}
