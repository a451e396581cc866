title: With copying disabled, an expired local segment does not take young remote ones with it
about: >-
  Once copying is disabled, Kafka 4.4.0 moves the start past each local segment that expires, without
  a look at the remote segments before it.
guarantees: [retention-respected]
config: {remote.storage.enable: true, retention.ms: 1h, local.retention.bytes: 0}
steps:
  - append: [a=1]
  - settle
  - expect: {start: 0, local-start: 1}
  - configure: {remote.log.copy.disable: true, local.retention.bytes: -2}
  - append: [{key: b, value: 1, at: -2h}]
  - settle
  - expect: {present: [0]}
