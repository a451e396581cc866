title: message.timestamp.type is accepted and ignored
guarantees: [records-intact]
config:
  message.timestamp.type: LogAppendTime
steps:
  - append: [{key: a, value: 1, at: -1h}]
