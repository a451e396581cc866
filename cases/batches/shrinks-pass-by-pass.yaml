title: A batch is rebuilt again and again
about: >-
  Each pass takes one more record from a batch that already has holes, until nothing of it is left.
guarantees: [offsets-preserved, records-intact, superseded-removed]
config:
  cleanup.policy: compact
steps:
  - batch: [a=1, b=1, c=1, d=1]
  - append: [b=2]
  - settle
  - append: [a=2]
  - settle
  - expect: {offsets: [2, 3, 4, 5]}
  - append: [d=2]
  - settle
  - expect: {offsets: [2, 4, 5, 6]}
  - append: [c=2]
  - settle
  - expect: {offsets: [4, 5, 6, 7]}
