title: message.timestamp.before.max.ms, to the millisecond
about: The limit looks one way only, and a record with no timestamp is exempt.
guarantees: [records-intact, offsets-preserved]
config:
  cleanup.policy: delete
  message.timestamp.before.max.ms: 10m
steps:
  - append: [{key: a, value: 1, at: -10m}]
  - batch: [{key: b, value: 1, at: -600001ms}, c=1]
    error: invalid-record
  - append: [{key: d, value: 1, at: 30m}, {key: e, value: 1, timestamp: none}]
  - exact: {offsets: [0, 1, 2], end: 3}
