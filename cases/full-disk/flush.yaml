title: The disk fills during a flush
about: A flush that could not store everything must not be acknowledged.
guarantees: [records-intact, offsets-preserved]
steps:
  - append: [a=1]
  - roll
  - append: [b=1]
  - interrupt: flush
    by: full-disk
  - recover: power
  - append: [c=1]
  - expect: {offsets: [0, 1, 2]}
