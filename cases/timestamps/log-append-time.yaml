title: Under LogAppendTime the log's clock replaces the client's
about: >-
  It is the time of the append that is kept, not that of a read or a rewrite. The limits on the
  client's timestamps do not apply.
guarantees: [records-intact]
config:
  cleanup.policy: compact
  message.timestamp.type: LogAppendTime
steps:
  - batch: [{key: a, value: 1, at: -2d}, {key: b, value: 1, at: 2d}, {key: c, value: null, at: -1ms}]
  - advance: 1h
  - append: [{key: a, value: 2, timestamp: none}]
  - advance: 1h
  - settle
  - expect: {offsets: [1, 2, 3]}
