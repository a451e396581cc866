title: An empty segment is not rolled, by time or by request
about: There are never two segments with one base.
guarantees: [offsets-preserved]
config:
  cleanup.policy: delete
  segment.ms: 1h
steps:
  - roll
  - advance: 2h
  - append: [a=1]
  - roll
  - roll
  - advance: 2h
  - append: [b=1]
  - expect: {offsets: [0, 1]}
  - exact: {segments: [0, 1]}
