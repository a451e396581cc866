title: message.timestamp.after.max.ms, to the millisecond
about: A timestamp at the limit is stored as it is. One beyond it sinks its whole batch.
guarantees: [records-intact, offsets-preserved]
config:
  cleanup.policy: delete
  message.timestamp.after.max.ms: 10m
steps:
  - append: [{key: a, value: 1, at: 10m}]
  - batch: [b=1, {key: c, value: 1, at: 600001ms}]
    error: invalid-record
  - append: [{key: d, value: 1, at: -2d}]
  - expect: {offsets: [0, 1], end: 2}
