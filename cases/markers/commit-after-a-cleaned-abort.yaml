title: A producer's commit shows after its earlier abort was cleaned
about: >-
  kfake has kept listing the abort once its marker had gone, so that clients skipped the next
  transaction too.
guarantees: [transactions-isolated]
config:
  cleanup.policy: compact
steps:
  - append: [a=1]
  - append: [b=bad]
    producer: p
    txn: first
  - abort: first
  - append: [c=1]
    producer: p
    txn: second
  - clean
  - commit: second
