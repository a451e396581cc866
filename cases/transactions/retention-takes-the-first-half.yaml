title: An abort is remembered after retention has taken the transaction's beginning
about: The later half is still there, and still aborted.
guarantees: [transactions-isolated, prefix-only]
config:
  cleanup.policy: delete
  retention.ms: 1h
steps:
  - append: [a=bad]
    txn: t
  - settle
  - advance: 2h
  - append: [b=bad]
    txn: t
  - abort: t
  - append: [c=1]
  - settle
  - expect: {isolation: committed, offsets: [3]}
  - exact: {offsets: [1, 3], start: 1}
