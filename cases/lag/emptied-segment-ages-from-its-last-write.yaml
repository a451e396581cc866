title: A segment that a pass has emptied is as young as its file
about: >-
  It has no timestamp left, so in Kafka it holds a forced pass back, though every record is
  backdated.
guarantees: [superseded-removed]
config:
  cleanup.policy: compact
  min.compaction.lag.ms: 1h
  segment.bytes: 100
steps:
  - append: [{key: a, value: 1, at: -2h}, {key: a, value: 2, at: -2h}]
  - settle
  - append: [{key: b, value: 1, at: -2h}, {key: b, value: 2, at: -2h}]
  - settle
  - exact: {offsets: [1, 2, 3]}
  - advance: 2h
  - settle
  - exact: {offsets: [1, 3]}
