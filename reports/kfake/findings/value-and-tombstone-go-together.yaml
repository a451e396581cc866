title: A value and its tombstone go in the same pass
guarantees: [tombstone-visible]
config:
  cleanup.policy: compact
steps:
  - append: [k=v, {key: k, value: null, at: -2d}]
  - settle
