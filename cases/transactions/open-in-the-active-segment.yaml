title: A transaction that begins inside the active segment holds nothing back
about: The closed segments are cleaned, and the committed duplicates before it are still active.
guarantees: [active-untouched, superseded-removed]
config:
  cleanup.policy: compact
steps:
  - append: [a=1, a=2]
  - roll
  - append: [b=1, b=2]
  - append: [a=3]
    txn: open
  - clean
  - exact: {offsets: [1, 2, 3, 4]}
