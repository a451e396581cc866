title: An active segment with one young record stays
about: Its first record is expired, and so is the whole segment before it.
guarantees: [retention-respected]
config:
  cleanup.policy: delete
  retention.ms: 1h
steps:
  - append: [a=1]
  - roll
  - append: [b=1]
  - advance: 2h
  - append: [c=1]
  - retain
  - expect: {present: [2]}
  - exact: {offsets: [1, 2], segments: [1]}
