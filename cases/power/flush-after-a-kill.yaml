title: A flush covers what the process before this one wrote
about: >-
  A kill keeps the page cache. The recovered log reads its records from there, and must not take
  them for synced.
guarantees: [records-intact, offsets-preserved]
steps:
  - append: [a=1]
  - roll
  - append: [b=1]
  - recover
  - flush
  - recover: power
  - expect: {offsets: [0, 1]}
