title: Tombstones in one merged segment keep separate deadlines
about: One deadline for the segment would take the young tombstone early, or keep the old one late.
guarantees: [tombstone-visible, tombstone-expires]
config:
  cleanup.policy: compact
  delete.retention.ms: 3h
steps:
  - append: [a=1, a=null]
  - settle
  - advance: 2h
  - append: [b=1, b=null, c=1]
  - settle
  - exact: {offsets: [1, 3, 4], segments: [0, 5]}
  - advance: 2h
  - settle
  - expect: {offsets: [3, 4]}
