title: The log's last batch leaves a bare header, until it is last no more
about: >-
  The 61 bytes hold the end offset. They keep two segments from merging, until a later pass has
  dropped them.
guarantees: [offsets-preserved, reads-consistent]
config:
  cleanup.policy: compact
  delete.retention.ms: 0
  segment.bytes: 190
steps:
  - append: [a=null]
  - settle
  - exact: {offsets: [], end: 1, segments: [0, 1], sizes: [61, 0]}
  - append: [b=1, c=1]
  - roll
  - clean: force
  - exact: {offsets: [1, 2], segments: [0, 1, 3]}
  - clean: force
  - exact: {offsets: [1, 2], segments: [0, 3]}
