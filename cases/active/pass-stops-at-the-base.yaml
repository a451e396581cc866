title: A pass that has work to do stops at the active segment
about: The first active record is superseded, so a bound that is off by one takes it.
guarantees: [active-untouched, superseded-removed]
config:
  cleanup.policy: compact
steps:
  - append: [a=1, a=2, a=3]
  - settle
  - append: [b=1, b=2, a=4, a=5]
  - clean: force
  - exact: {offsets: [2, 3, 4, 5, 6], segments: [0, 3]}
  - settle
  - expect: {offsets: [4, 6]}
