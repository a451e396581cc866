title: A record stamped 0 has long expired
about: Only a segment with no timestamp at all ages from its last write.
guarantees: [expired-removed]
config:
  cleanup.policy: delete
steps:
  - append: [{key: a, value: 1, timestamp: 0}]
  - settle
  - exact: {offsets: [], start: 1}
