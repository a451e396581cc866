title: Each pass begins at the checkpoint that the last one left
about: >-
  An ordinary pass maps only the new records. A checkpoint one too far skips the first of them, and
  one too short makes an idle log look dirty.
guarantees: [latest-survives, superseded-removed, no-resurrection]
config:
  cleanup.policy: compact
  min.cleanable.dirty.ratio: 0
steps:
  - append: [a=1, b=1, c=1]
  - roll
  - clean
  - append: [a=2, d=1]
  - roll
  - clean
  - exact: {offsets: [1, 2, 3, 4], segments: [0, 5]}
  - append: [d=2]
  - roll
  - clean
  - exact: {offsets: [1, 2, 3, 5]}
  - append: [e=1, b=2]
  - roll
  - clean
  - expect: {state: {a: 2, b: 2, c: 1, d: 2, e: 1}}
  - exact: {offsets: [2, 3, 5, 6, 7], segments: [0, 8]}
