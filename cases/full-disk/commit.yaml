title: The disk fills during a commit
about: A transaction has not ended until its marker is stored, and any index of aborts with it.
guarantees: [transactions-isolated]
config:
  cleanup.policy: compact
steps:
  - append: [a=1]
  - append: [a=2]
    txn: t
  - append: [c=1]
  - interrupt: {commit: t}
    by: full-disk
  - append: [d=1]
  - recover
  - roll
  - clean: force
  - expect: {isolation: committed, state: {a: 2, c: 1, d: 1}}
