title: Without compaction a record needs no key
about: >-
  Keyless records are stored, do not supersede one another, and are not confused with the empty key.
guarantees: [records-intact, retention-respected]
config:
  cleanup.policy: delete
steps:
  - append: [null=1, "=2", null=3, null=null]
  - batch: [a=1, null=4]
  - settle
  - expect: {offsets: [0, 1, 2, 3, 4, 5]}
