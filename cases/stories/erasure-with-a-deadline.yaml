title: With a maximum lag and steady writes, an erased value is gone in a day and a half
about: >-
  A write after 12 hours closes the tombstone's segment, and a day after the tombstone the maximum
  lag forces a pass, however low the dirty ratio is.
guarantees: [latest-survives, tombstone-visible]
config:
  cleanup.policy: compact
  max.compaction.lag.ms: 1d
  segment.ms: 12h
  delete.retention.ms: 1h
steps:
  - repeat:
      times: 12
      steps:
        - append: [{key: "user-{i}", value: {text: profile, size: 500}}]
  - roll
  - clean
  - append: [user-7=null]
  - repeat:
      times: 3
      steps:
        - advance: 7h
        - append: ["visits={i}"]
        - clean
  - exact: {present: [7, 12]}
  - advance: 7h
  - append: [visits=3]
  - clean
  - expect: {present: [0, 6, 8, 11, 16]}
  - exact: {absent: [7], present: [12]}
