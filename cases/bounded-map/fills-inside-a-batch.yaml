title: The map fills in the middle of a batch
about: >-
  Records beyond that point are not in the map, and must be kept. The next pass resumes inside the
  batch.
guarantees: [latest-survives, records-intact]
config:
  cleanup.policy: compact
  min.cleanable.dirty.ratio: 0
  retcon.dedupe.keys: 2
steps:
  - batch: [a=1, a=2, b=1, c=1, a=3, d=1, d=2]
  - roll
  - clean
  - exact: {offsets: [1, 2, 3, 4, 5, 6]}
  - clean
  - exact: {offsets: [2, 3, 4, 5, 6]}
  - clean
  - expect: {state: {a: 3, b: 1, c: 1, d: 2}}
  - exact: {offsets: [2, 3, 4, 6]}
