title: Power fails again while recovery finishes a pass
about: Whatever tells recovery to finish the swap must be the last thing to leave the disk.
guarantees: [latest-survives, order-preserved]
config:
  cleanup.policy: compact
steps:
  - append: [a=1, b=1]
  - roll
  - append: [a=2, c=1]
  - roll
  - flush
  - interrupt: {clean: force}
    by: power
    recovery: each
  - expect: {state: {a: 2, b: 1, c: 1}}
