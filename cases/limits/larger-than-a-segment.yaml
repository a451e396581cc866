title: A batch must fit in one segment
about: Kafka takes one of exactly segment.bytes. One byte more is refused, without rolling the log.
guarantees: [offsets-preserved]
config:
  cleanup.policy: delete
  segment.bytes: 1000
steps:
  - append: [{key: a, value: {size: 929}}]
  - append: [{key: b, value: {size: 930}}]
    error: invalid-record
  - exact: {offsets: [0], segments: [0]}
