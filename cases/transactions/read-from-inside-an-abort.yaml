title: A committed read that begins inside an aborted transaction
about: It never sees the transaction's first record, and must leave out the rest all the same.
guarantees: [transactions-isolated, reads-consistent]
config:
  cleanup.policy: delete
steps:
  - append: [a=1]
  - batch: [b=bad, c=bad]
    txn: t
  - append: [d=1]
  - append: [e=bad]
    txn: t
  - abort: t
  - append: [f=1]
  - expect: {isolation: committed, from: 2, offsets: [3, 6]}
  - expect: {isolation: committed, from: 4, offsets: [6]}
  - exact: {offsets: [0, 1, 2, 3, 4, 6]}
