title: A tombstone grows when it gets its deadline
about: >-
  Its timestamp is now written as a distance from that deadline. The 139 bytes that fitted in one
  segment become 142, which no longer merge.
guarantees: [tombstone-visible]
config:
  cleanup.policy: compact
  segment.bytes: 141
steps:
  - append: [a=null]
  - roll
  - clean
  - append: [b=1]
  - roll
  - clean: force
  - exact: {offsets: [0, 1], segments: [0, 1, 2], sizes: [72, 70, 0]}
