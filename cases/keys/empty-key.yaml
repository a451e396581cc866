title: The empty key is a key like any other
about: >-
  It is accepted by a compacted log, superseded by itself alone, deleted by a tombstone, and never
  read back as null.
guarantees: [latest-survives, superseded-removed, keyless-rejected, tombstone-visible]
config:
  cleanup.policy: compact
steps:
  - append: ["=1", a=1, "=2"]
  - settle
  - expect: {offsets: [1, 2], state: {"": 2, a: 1}}
  - append: ["=null"]
  - settle
  - expect: {offsets: [1, 3], state: {a: 1}}
