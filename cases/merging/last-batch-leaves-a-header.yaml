title: The log's last batch leaves a bare header, until it is last no more
about: >-
  Its 61 bytes show in which segments merge: not while the header is there, and at once when a later
  pass has dropped it.
guarantees: [offsets-preserved, reads-consistent]
config:
  cleanup.policy: compact
  delete.retention.ms: 0
  segment.bytes: 190
steps:
  - append: [a=null]
  - settle
  - exact: {offsets: [], end: 1, segments: [0, 1]}
  - append: [b=1, c=1]
  - roll
  - clean: force
  - exact: {offsets: [1, 2], segments: [0, 1, 3]}
  - clean: force
  - exact: {offsets: [1, 2], segments: [0, 3]}
