title: A full map stops even at a key that it holds
about: With room for two keys the first pass ends after b=1, and the second after a=3.
guarantees: [latest-survives, superseded-removed]
config:
  cleanup.policy: compact
  min.cleanable.dirty.ratio: 0
  retcon.dedupe.keys: 2
steps:
  - append: [a=1, a=2, b=1, b=2, a=3, a=4]
  - roll
  - clean
  - exact: {offsets: [1, 2, 3, 4, 5]}
  - clean
  - exact: {offsets: [3, 4, 5]}
  - clean
  - exact: {offsets: [3, 5]}
