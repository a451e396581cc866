title: A log that nobody forces is compacted
about: New data makes the log dirty, and that alone must bring a pass.
guarantees: [superseded-removed]
config:
  cleanup.policy: compact
steps:
  - append: [a=1, b=1, a=2]
  - settle: unforced
  - expect: {absent: [0], present: [1, 2]}
