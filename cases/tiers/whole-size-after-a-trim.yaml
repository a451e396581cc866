title: Remote segments below the start do not count towards retention.bytes
about: >-
  Kafka 4.4.0 counts them in the excess, and does not lower it when they go. The same check then
  takes that many bytes again, from a log that is within its limit.
guarantees: [retention-respected]
config: {remote.storage.enable: true, retention.bytes: 9000, segment.bytes: 3500}
steps:
  - repeat: {times: 8, steps: [{append: [{key: k, value: {size: 1000}}]}, roll]}
  - settle
  - delete-records: 4
  - append: [{key: k, value: {size: 3000}}]
  - retain
  - expect: {start: 4}
