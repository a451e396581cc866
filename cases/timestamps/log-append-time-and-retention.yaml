title: Under LogAppendTime a backdated record is new
about: Retention counts from the append, so the record gets its full time.
guarantees: [retention-respected, expired-removed]
config:
  cleanup.policy: delete
  message.timestamp.type: LogAppendTime
  retention.ms: 1h
steps:
  - append: [{key: a, value: 1, at: -2d}]
  - settle
  - expect: {offsets: [0]}
  - advance: 2h
  - settle
  - expect: {offsets: []}
