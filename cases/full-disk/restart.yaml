title: The disk fills during a restart
about: >-
  A shutdown that could not store everything was not clean, and a file that cannot be read is not
  empty.
guarantees: [records-intact, offsets-preserved]
steps:
  - append: [a=1]
  - roll
  - append: [b=1]
  - interrupt: restart
    by: full-disk
  - append: [c=1]
  - retain
  - recover
  - expect: {offsets: [0, 1, 2]}
