title: A key's values lie in different segments
about: No segment holds a duplicate of its own, so cleaning each one by itself removes nothing.
guarantees: [superseded-removed, latest-survives, order-preserved]
config:
  cleanup.policy: compact
  segment.bytes: 2000
steps:
  - append:
      - {key: a, value: {text: 1, size: 929}}
      - {key: b, value: {text: 1, size: 929}}
      - {key: c, value: {text: 1, size: 929}}
      - {key: a, value: {text: 2, size: 929}}
      - {key: d, value: {text: 1, size: 929}}
      - {key: c, value: {text: 2, size: 929}}
  - exact: {segments: [0, 2, 4]}
  - settle
  - expect: {offsets: [1, 3, 4, 5]}
  - exact: {segments: [0, 4, 6]}
