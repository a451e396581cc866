title: The disk fills during the first append
about: A file may be left with no header, or with a part of one.
guarantees: [records-intact, offsets-preserved]
config:
  cleanup.policy: compact
steps:
  - interrupt: {append: [a=1]}
    by: full-disk
  - append: [b=1]
  - recover
  - append: [a=2]
  - roll
  - clean: force
  - expect: {state: {a: 2, b: 1}}
