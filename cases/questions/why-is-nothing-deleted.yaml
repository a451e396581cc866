title: Why is nothing ever deleted?
about: One record was stamped in microseconds. Its segment will never be old, and shields the rest.
guarantees: [retention-respected, prefix-only]
config: {retention.ms: 7d, message.timestamp.after.max.ms: 9223372036854775807}
steps:
  - append: [{key: a, value: 1, timestamp: 1700000000000000}]
  - roll
  - append: [b=1]
  - roll
  - advance: 365d
  - retain
  - expect: {offsets: [0, 1]}
