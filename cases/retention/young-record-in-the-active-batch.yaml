title: One fresh record in a batch protects the active segment
about: It is neither the first nor the last of its batch, and nothing is written after it.
guarantees: [retention-respected]
config:
  cleanup.policy: delete
  retention.ms: 1h
steps:
  - batch: [{key: a, value: 1, at: -2h}, b=1, {key: c, value: 1, at: -2h}]
  - retain
  - expect: {present: [1, 2]}
  - exact: {offsets: [0, 1, 2]}
