title: The disk fills during an append
about: >-
  The write is cut short. The log must not acknowledge it, nor put the next append behind the half
  that was stored.
guarantees: [records-intact, offsets-preserved]
steps:
  - append: [a=1, b=1]
  - interrupt: {batch: [c=1, d=1, e=1]}
    by: full-disk
  - append: [f=1]
  - recover
  - append: [g=1]
  - roll
  - retain
  - recover
  - expect: {offsets: [0, 1, 2, 3, 4, 5, 6]}
