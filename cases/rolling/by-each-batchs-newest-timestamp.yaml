title: Rolling compares the newest timestamps of two batches
about: Neither the first record of the segment nor that of the incoming batch decides.
guarantees: [active-untouched]
config:
  cleanup.policy: delete
  segment.ms: 1h
steps:
  - batch: [{key: a, value: 1, at: -5h}, {key: b, value: 1, at: -2h}]
  - append: [{key: c, value: 1, at: -1h}]
  - exact: {segments: [0]}
  - batch: [{key: d, value: 1, at: -2h}, e=1]
  - exact: {segments: [0, 3]}
