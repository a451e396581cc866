title: Kafka keeps a value whose successor is in the active segment
about: >-
  Another log may drop the old value already, but must keep the new one, and the key beside the old
  one.
guarantees: [latest-survives, active-untouched]
config:
  cleanup.policy: compact
steps:
  - append: [a=1, b=1, b=2]
  - roll
  - append: [a=2]
  - clean
  - expect: {state: {a: 2, b: 2}}
  - exact: {offsets: [0, 2, 3]}
  - roll
  - clean: force
  - exact: {offsets: [2, 3]}
