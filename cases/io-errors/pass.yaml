title: A file call fails during a pass
about: >-
  A segment that cannot be read is not empty, and a copy that could not be written is not whole. If
  an old segment cannot be removed, recovery must not serve it beside the new one.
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
    by: error
  - append: [d=2]
  - recover
  - roll
  - clean: force
  - expect: {state: {a: 2, b: 2, c: 1, d: 2}}
