title: A file call fails during a flush
about: A flush that could not sync must not be acknowledged, and the next must try again.
guarantees: [records-intact, offsets-preserved]
steps:
  - append: [a=1]
  - roll
  - append: [b=1]
  - interrupt: flush
    by: error
  - recover: power
  - append: [c=1]
  - expect: {offsets: [0, 1, 2]}
