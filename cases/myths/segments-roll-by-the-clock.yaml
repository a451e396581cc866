title: "Myth: segment.ms is measured on the broker's clock"
about: >-
  It is measured between record timestamps. A late record that is stamped early rolls nothing, and
  a record stamped later rolls the segment though no time has passed.
guarantees: [records-intact, retention-respected]
config:
  segment.ms: 1h
steps:
  - append: [a=1]
  - advance: 5h
  - append: [{key: b, value: 1, at: -5h}]
  - exact: {segments: [0]}
  - append: [{key: c, value: 1, at: -3h}]
  - expect: {offsets: [0, 1, 2]}
  - exact: {segments: [0, 2]}
