title: Old timestamps do not roll a segment for each record
about: >-
  In KAFKA-4099 the segment's first timestamp was compared with the clock, not with the incoming
  record's.
guarantees: [active-untouched]
config:
  cleanup.policy: delete
  segment.ms: 1h
steps:
  - append: [{key: a, value: 1, at: -2h}, {key: b, value: 1, at: -2h}, {key: c, value: 1, at: -2h}]
  - expect: {offsets: [0, 1, 2]}
  - exact: {segments: [0]}
