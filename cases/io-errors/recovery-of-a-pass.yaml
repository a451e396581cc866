title: A file call fails while recovery finishes a failed pass
about: Recovery must not go on with half a swap, or discard the only whole copy.
guarantees: [latest-survives, order-preserved]
config:
  cleanup.policy: compact
steps:
  - append: [a=1, b=1]
  - roll
  - append: [a=2]
  - roll
  - interrupt: {clean: force}
    by: error
    recovery: each
  - expect: {state: {a: 2, b: 1}}
