title: "Myth: the dirty ratio is the share of duplicates"
about: >-
  It is the share of bytes that no pass has seen, and it must be exceeded. With every key
  duplicated it is exactly 0.5, and nothing happens. One new key, which duplicates nothing, starts
  the pass.
guarantees: [latest-survives]
config:
  cleanup.policy: compact
  min.cleanable.dirty.ratio: 0.5
steps:
  - append: [a=1, b=1]
  - roll
  - clean
  - append: [a=2, b=2]
  - roll
  - clean
  - exact: {offsets: [0, 1, 2, 3]}
  - append: [c=1]
  - roll
  - clean
  - expect: {state: {a: 2, b: 2, c: 1}}
  - exact: {offsets: [2, 3, 4]}
