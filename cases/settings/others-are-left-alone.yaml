title: Changing one setting leaves the others as they were
about: >-
  A log that takes the change for a whole new config falls back to deleting after a week, and to a
  tombstone's stay of a day.
guarantees: [retention-respected, tombstone-visible, min-lag-respected]
config:
  cleanup.policy: compact
  delete.retention.ms: 30d
steps:
  - append: [a=1, b=1, b=null]
  - configure: {min.cleanable.dirty.ratio: 0.1}
  - configure: {segment.ms: 20d}
  - settle
  - advance: 10d
  - settle
  - expect: {offsets: [0, 2]}
