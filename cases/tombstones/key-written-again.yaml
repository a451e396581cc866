title: A key comes back after its delete
about: >-
  The new value supersedes the tombstone, and must not go when that tombstone's time runs out. Nor
  when it comes after the expiry.
guarantees: [latest-survives, superseded-removed, no-resurrection]
config:
  cleanup.policy: compact
  delete.retention.ms: 1h
steps:
  - append: [a=1, a=null, b=1, b=null]
  - settle
  - append: [a=2]
  - advance: 2h
  - settle
  - expect: {offsets: [4], state: {a: 2}}
  - append: [b=2]
  - settle
  - expect: {offsets: [4, 5], state: {a: 2, b: 2}}
