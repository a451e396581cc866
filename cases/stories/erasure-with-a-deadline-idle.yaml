title: A maximum lag erases nothing while nobody writes
about: >-
  Only an append rolls a segment, and the cleaner does not look at the active one. With no write
  after the tombstone, the value outlives its one-day deadline without end.
guarantees: [latest-survives, active-untouched]
config:
  cleanup.policy: compact
  max.compaction.lag.ms: 1d
  segment.ms: 12h
  delete.retention.ms: 1h
steps:
  - append: [user-6=profile, user-7=profile]
  - roll
  - clean
  - append: [user-7=null]
  - advance: 30d
  - clean
  - expect: {state: {user-6: profile}}
  - exact: {offsets: [0, 1, 2], segments: [0, 2]}
