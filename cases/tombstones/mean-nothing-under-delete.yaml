title: Without compaction a tombstone is an ordinary record
about: It removes nothing, and does not expire after delete.retention.ms.
guarantees: [retention-respected]
config:
  cleanup.policy: delete
  delete.retention.ms: 1h
steps:
  - append: [a=1, a=null, b=null]
  - settle
  - advance: 2h
  - settle
  - expect: {offsets: [0, 1, 2]}
