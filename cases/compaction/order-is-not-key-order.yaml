title: Survivors stay in the order of their offsets
about: >-
  A cleaner that writes out its map gives key order, hash order or order of first appearance. Here
  each differs from offset order.
guarantees: [order-preserved, offsets-preserved]
config:
  cleanup.policy: compact
steps:
  - append: [a=1, m=1, z=1, q=1, z=2, b=1, m=2, y=1, a=2]
  - settle
  - expect: {offsets: [3, 4, 5, 6, 7, 8]}
