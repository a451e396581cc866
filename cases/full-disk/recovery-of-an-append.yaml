title: The disk is still full when recovery repairs a torn append
about: Repair must not hold good records only in memory.
guarantees: [records-intact, offsets-preserved]
steps:
  - append: [a=1, b=1]
  - interrupt: {append: [c=1]}
    by: full-disk
    recovery: each
  - append: [d=1]
  - recover
  - expect: {offsets: [0, 1, 2, 3]}
