title: The disk fills during recovery
about: A log often starts on a full disk. It must not empty a file that it then cannot write again.
guarantees: [records-intact, offsets-preserved]
steps:
  - append: [a=1]
  - roll
  - append: [b=1, c=1]
  - interrupt: recover
    by: full-disk
  - append: [d=1]
  - retain
  - recover
  - expect: {offsets: [0, 1, 2, 3]}
