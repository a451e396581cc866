title: A commit that is killed shows all of its transaction or none
about: If the marker did not land, the transaction is still open, and is committed again.
guarantees: [transactions-isolated]
config:
  cleanup.policy: compact
steps:
  - append: [a=1]
  - append: [a=2, b=2]
    txn: t
  - append: [c=1]
  - interrupt: {commit: t}
  - append: [c=2]
  - recover
  - roll
  - clean: force
  - expect: {isolation: committed, state: {a: 2, b: 2, c: 2}}
