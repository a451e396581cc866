title: Power fails during a pass
about: >-
  The cleaned copy must be on the disk before it takes the place of the old segments.
guarantees: [latest-survives, order-preserved, no-resurrection]
config:
  cleanup.policy: compact
steps:
  - append: [a=1, b=1, {key: c, value: {size: 5000}}]
  - roll
  - append: [a=2, d=1]
  - roll
  - append: [e=1]
  - flush
  - interrupt: {clean: force}
    by: power
  - append: [d=2]
  - expect: {present: [1, 2, 3, 5, 6]}
