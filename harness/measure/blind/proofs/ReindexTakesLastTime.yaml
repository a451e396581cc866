config: {retention.ms: 1d}
steps:
  - append: ["a=1", {key: b, value: 1, at: -2d}]
  - roll
  - restart
  - retain
