title: Records are not sorted by timestamp
about: Not when they are read, and not when segments are merged.
guarantees: [order-preserved, offsets-preserved]
config:
  cleanup.policy: compact
steps:
  - append: [a=1, {key: b, value: 1, at: -3h}, {key: c, value: 1, at: 20m}]
  - settle
  - append: [{key: d, value: 1, at: -5h}, {key: e, value: 1, at: -1h}]
  - settle
  - expect: {offsets: [0, 1, 2, 3, 4]}
