title: An expired successor cannot go while the value it replaced is there
about: Deleting expired segments out of turn would leave a=1 as the key's value.
guarantees: [no-resurrection, prefix-only, latest-survives]
config:
  cleanup.policy: [compact, delete]
  retention.ms: 1h
  min.cleanable.dirty.ratio: 1
steps:
  - append: [a=1]
  - roll
  - append: [{key: a, value: 2, at: -3h}]
  - roll
  - append: [b=1]
  - retain
  - exact: {offsets: [0, 1, 2]}
