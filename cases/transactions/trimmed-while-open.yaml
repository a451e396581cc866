title: delete-records cuts into an open transaction
about: What is left of it stays hidden until the commit.
guarantees: [transactions-isolated, prefix-only]
config:
  cleanup.policy: delete
steps:
  - append: [a=1, b=1]
    txn: t
  - delete-records: 1
  - expect: {isolation: committed, offsets: []}
  - commit: t
  - settle
  - expect: {isolation: committed, offsets: [1]}
