title: The cleaner's checkpoint does not outlast the pass that moved it
about: If the swap is undone and the checkpoint is not, old values stay for ever.
guarantees: [superseded-removed]
config:
  cleanup.policy: compact
steps:
  - append: [a=1, b=1, a=2]
  - roll
  - flush
  - clean
  - recover: power
  - settle: unforced
  - expect: {absent: [0], state: {a: 2, b: 1}}
