title: A time limit of 0 takes a record stamped an hour ago
about: It is a limit like any other, and no time has to pass.
guarantees: [expired-removed]
config:
  cleanup.policy: delete
  retention.ms: 0
steps:
  - append: [{key: a, value: 1, at: -1h}]
  - settle
  - expect: {offsets: []}
