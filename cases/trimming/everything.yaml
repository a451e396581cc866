title: delete-records up to the end leaves an empty log that carries on
about: >-
  The end may be given as an offset or as -1. Kafka keeps the active segment's bytes until it is
  closed.
guarantees: [offsets-preserved, prefix-only, expired-removed]
config:
  cleanup.policy: delete
steps:
  - append: [a=1, b=1]
  - delete-records: 2
  - retain
  - exact: {offsets: [], start: 2, segments: [0]}
  - append: [c=1]
  - delete-records: -1
  - settle
  - expect: {offsets: [], start: 3, end: 3}
  - exact: {segments: [3]}
  - append: [d=1]
  - expect: {offsets: [3]}
