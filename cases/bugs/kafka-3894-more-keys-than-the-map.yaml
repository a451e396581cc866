title: A segment with more keys than the map holds is cleaned in several passes
about: In KAFKA-3894 such a segment killed the cleaner.
guarantees: [latest-survives, superseded-removed]
config:
  cleanup.policy: compact
  min.cleanable.dirty.ratio: 0
  retcon.dedupe.keys: 2
steps:
  - append: [a=1, b=1, c=1, a=2, b=2, c=2]
  - roll
  - clean
  - exact: {offsets: [0, 1, 2, 3, 4, 5]}
  - clean
  - exact: {offsets: [1, 2, 3, 4, 5]}
  - clean
  - expect: {state: {a: 2, b: 2, c: 2}}
  - exact: {offsets: [3, 4, 5]}
