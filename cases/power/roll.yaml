title: Power fails during a roll
about: >-
  A closed segment may end in damage, though recovery expects that only in the last. The log must
  still open, and cleaning must not trip over it later.
guarantees: [records-intact, offsets-preserved, latest-survives]
config:
  cleanup.policy: compact
steps:
  - append: [a=1, b=1]
  - flush
  - append: [{key: c, value: {size: 5000}}]
  - interrupt: roll
    by: power
  - append: [b=2]
  - roll
  - clean: force
  - flush
  - recover: power
  - expect: {present: [0, 3]}
