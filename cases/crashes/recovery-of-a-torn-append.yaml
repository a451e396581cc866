title: Recovery is killed while it repairs a torn append
about: >-
  A log that is killed once is often killed again. Repair must never hold good records only in
  memory.
guarantees: [records-intact, offsets-preserved]
steps:
  - append: [a=1, b=1]
  - interrupt: {append: [c=1]}
    recovery: each
  - append: [d=1]
  - retain
  - recover
  - expect: {offsets: [0, 1, 2, 3]}
