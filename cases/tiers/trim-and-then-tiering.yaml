title: Segments below the start are freed when tiering is turned on after a trim
about: >-
  Kafka 4.4.0 frees the segments below its local start offset, which follows the start only while the
  log is tiered. So they stay until they pass a retention limit.
guarantees: [expired-removed]
steps:
  - append: [a=1]
  - roll
  - append: [b=1]
  - roll
  - append: [c=1]
  - delete-records: 2
  - configure: {remote.storage.enable: true}
  - settle
