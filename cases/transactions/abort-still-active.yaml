title: The abort marker is in the active segment when the cleaner runs
about: >-
  The transaction's records are cleanable, and nothing in the closed segments says that they were
  aborted.
guarantees: [transactions-isolated, latest-survives]
config:
  cleanup.policy: compact
steps:
  - append: [a=good]
  - append: [a=bad]
    txn: t
  - roll
  - abort: t
  - clean
  - expect: {isolation: committed, offsets: [0]}
  - exact: {offsets: [0]}
