title: A segment that was compacted to nothing still has an age
about: >-
  With no timestamp left, Kafka uses the time of the segment's last write, not that of the pass.
guarantees: [expired-removed, prefix-only]
config:
  cleanup.policy: [compact, delete]
  retention.ms: 3h
  segment.bytes: 140
steps:
  - append: [a=1, a=2]
  - advance: 2h
  - append: [a=3, b=1]
  - roll
  - clean
  - advance: 1h
  - retain
  - exact: {offsets: [2, 3], start: 0, segments: [0, 2, 4]}
  - advance: 1ms
  - retain
  - expect: {present: [2, 3]}
  - exact: {start: 2, segments: [2, 4]}
