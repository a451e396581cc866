title: A lookup stays at or above the start when tiering is turned on after a trim
about: >-
  Kafka 4.4.0 searches from its local start offset, which follows the start only while the log is
  tiered. So it answers with a deleted record.
guarantees: [lookup-consistent]
steps:
  - append: [a=1, b=1]
  - delete-records: 1
  - configure: {remote.storage.enable: true}
  - lookup: -20m
