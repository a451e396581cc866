title: The active segment counts toward the size
about: Without its 140 bytes the closed segments would be within the limit.
guarantees: [size-bounded]
config:
  cleanup.policy: delete
  retention.bytes: 200
steps:
  - append: [a=1]
  - roll
  - append: [b=1]
  - roll
  - append: [c=1, d=1]
  - retain
  - exact: {offsets: [1, 2, 3], start: 1}
