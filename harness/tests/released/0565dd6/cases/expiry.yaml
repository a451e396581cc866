guarantees: [retention-respected]
config: {retention.ms: 1s}
steps:
  - append: [a=1]
  - roll
  - advance: 1s 1ms
  - append: [b=2]
  - retain
  - settle
  - expect: {absent: [0], present: [1]}
