title: Records that arrive already expired go at the next check
about: Age is counted from a record's timestamp, not from its append or its file's time.
guarantees: [expired-removed, prefix-only]
config:
  cleanup.policy: delete
  retention.ms: 1h
steps:
  - append: [{key: a, value: 1, at: -3h}, {key: b, value: 1, at: -2h}]
  - roll
  - append: [c=1]
  - settle
  - expect: {offsets: [2], start: 2}
