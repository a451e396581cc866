title: Segments beyond a full map are not rewritten
about: The pass ends with the segment in which the map filled, so the later ones are not merged yet.
guarantees: [latest-survives]
config:
  cleanup.policy: compact
  min.cleanable.dirty.ratio: 0
  retcon.dedupe.keys: 2
steps:
  - append: [a=1]
  - roll
  - append: [b=1]
  - roll
  - append: [a=2]
  - roll
  - append: [c=1]
  - roll
  - clean
  - exact: {offsets: [0, 1, 2, 3], segments: [0, 2, 3, 4]}
  - clean
  - exact: {offsets: [1, 2, 3], segments: [0, 4]}
