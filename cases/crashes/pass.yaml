title: A pass that is killed leaves the old segments or the new one
about: >-
  Never neither, which loses latest values, and never both, which repeats offsets. The next pass
  must not build on what this one left half done.
guarantees: [latest-survives, order-preserved, no-resurrection]
config:
  cleanup.policy: compact
steps:
  - append: [a=1, b=1, c=1]
  - roll
  - append: [a=2, d=1]
  - roll
  - append: [b=2, d=2]
  - roll
  - append: [e=1]
  - interrupt: {clean: force}
  - append: [c=2]
  - recover
  - roll
  - clean: force
  - expect: {state: {a: 2, b: 2, c: 2, d: 2, e: 1}}
