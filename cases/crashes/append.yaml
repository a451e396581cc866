title: A torn append harms nothing before or after it
about: >-
  Recovery must cut off the half-written batch. If it stays, the next append lands behind it, and
  is lost at once or at the next recovery.
guarantees: [records-intact, offsets-preserved]
steps:
  - append: [a=1, b=1]
  - interrupt: {append: [c=1]}
  - append: [d=1]
  - retain
  - recover
  - retain
  - expect: {offsets: [0, 1, 2, 3]}
