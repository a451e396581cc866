title: Power fails again while recovery repairs a segment
about: A repaired copy must be on the disk before it replaces the flushed records.
guarantees: [records-intact, offsets-preserved]
steps:
  - append: [a=1, b=1]
  - flush
  - interrupt: {append: [{key: c, value: {size: 5000}}]}
    by: power
    recovery: each
  - flush
  - recover: power
  - expect: {offsets: [0, 1, 2]}
