title: Shrunken segments merge only on the next pass
about: >-
  Groups are formed by size before cleaning. Meanwhile the emptied segments stay, and reads must
  cross them.
guarantees: [superseded-removed, reads-consistent]
config:
  cleanup.policy: compact
  segment.bytes: 140
steps:
  - append: [k=1, a=1, a=2, a=3, a=4, a=5, a=6, a=7]
  - roll
  - clean
  - exact: {offsets: [0, 7], segments: [0, 2, 4, 6, 8]}
  - expect: {from: 2, state: {a: 7}}
  - clean: force
  - exact: {offsets: [0, 7], segments: [0, 8]}
