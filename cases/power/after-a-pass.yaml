title: Power fails some time after a pass
about: >-
  The swap may not be on the disk yet, or be there without its bytes. A later flush must not depend
  on it, and the next pass must cope with either.
guarantees: [latest-survives, order-preserved, no-resurrection]
config:
  cleanup.policy: compact
steps:
  - append: [a=1, b=1]
  - roll
  - append: [a=2, c=1]
  - roll
  - flush
  - clean: force
  - append: [b=2]
  - flush
  - recover: power
  - roll
  - clean: force
  - recover: power
  - expect: {state: {a: 2, b: 2, c: 1}}
