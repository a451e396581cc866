title: Recovery cannot read which transactions were aborted
about: It must not go on as if there were none.
guarantees: [transactions-isolated]
config:
  cleanup.policy: compact
steps:
  - append: [a=1]
  - append: [a=2]
    txn: t
  - abort: t
  - roll
  - interrupt: recover
    by: error
  - clean: force
  - expect: {isolation: committed, state: {a: 1}}
