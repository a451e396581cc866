title: The start offset does not skip a record stamped 0
about: Liftbridge has taken a first timestamp of 0 to mean that the segment was still empty.
guarantees: [prefix-only]
steps:
  - append: [{key: a, value: 1, timestamp: 0}, b=1]
