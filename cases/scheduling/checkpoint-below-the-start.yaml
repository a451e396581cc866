title: Retention overtakes the cleaner's checkpoint
about: >-
  The checkpoint points into deleted data. The cleaner must begin again from the start offset, not
  stall.
guarantees: [superseded-removed, prefix-only]
config:
  cleanup.policy: [compact, delete]
  retention.ms: 1h
steps:
  - append: [a=1, a=2]
  - roll
  - clean
  - append: [b=1]
  - roll
  - advance: 2h
  - append: [c=1, c=2]
  - roll
  - retain
  - clean
  - exact: {offsets: [4], start: 3, segments: [3, 5]}
  - settle
  - expect: {present: [4], absent: [3]}
