title: A flush covers a segment whose roll was killed
about: The kill may come before the old segment is synced, or before the name of the new one is.
guarantees: [records-intact, offsets-preserved]
steps:
  - append: [a=1]
  - flush
  - append: [b=1]
  - interrupt: roll
  - append: [c=1]
  - flush
  - recover: power
  - expect: {offsets: [0, 1, 2]}
