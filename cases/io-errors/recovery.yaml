title: A file call fails during recovery
about: A segment that cannot be read is neither empty nor torn, and must not be cut or skipped.
guarantees: [records-intact, offsets-preserved]
steps:
  - append: [a=1]
  - roll
  - append: [b=1, c=1]
  - interrupt: recover
    by: error
  - append: [d=1]
  - retain
  - recover
  - expect: {offsets: [0, 1, 2, 3]}
