title: Under LogAppendTime a future timestamp does not stop retention
about: In Redpanda issue 11922 retention went by the timestamp that the client had sent.
guarantees: [expired-removed, records-intact]
config:
  cleanup.policy: delete
  message.timestamp.type: LogAppendTime
  retention.ms: 1s
steps:
  - append: [{key: a, value: 1, at: 365d}]
  - settle
  - advance: 2s
  - settle
  - expect: {offsets: []}
