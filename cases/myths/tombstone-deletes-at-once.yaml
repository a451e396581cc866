title: "Myth: a tombstone deletes its key at once"
about: It is only one more record. The value can be read until a pass reaches them both.
guarantees: [tombstone-visible, superseded-removed]
config:
  cleanup.policy: compact
steps:
  - append: [k=secret, k=null]
  - exact: {offsets: [0, 1]}
  - settle
  - expect: {offsets: [1], state: {}}
