title: A roll cannot sync the segment that it closes
about: The next flush must not take that segment for synced.
guarantees: [records-intact, offsets-preserved]
steps:
  - append: [a=1, b=1]
  - interrupt: roll
    by: error
  - append: [c=1]
  - flush
  - recover: power
  - expect: {offsets: [0, 1, 2]}
