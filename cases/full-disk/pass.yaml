title: The disk fills during a pass
about: >-
  The cleaned copy is cut short, and must not replace the old segments. The next pass must not build
  on it.
guarantees: [latest-survives, order-preserved, no-resurrection]
config:
  cleanup.policy: compact
steps:
  - append: [a=1, b=1, c=1]
  - roll
  - append: [a=2, d=1]
  - roll
  - append: [b=2]
  - interrupt: {clean: force}
    by: full-disk
  - append: [d=2]
  - recover
  - roll
  - clean: force
  - expect: {state: {a: 2, b: 2, c: 1, d: 2}}
