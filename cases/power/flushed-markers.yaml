title: A flushed commit and a flushed abort outlast a loss of power
about: Each flush comes after nothing but a marker.
guarantees: [transactions-isolated]
config:
  cleanup.policy: compact
steps:
  - append: [a=good]
    txn: t
  - append: [b=bad]
    txn: u
  - append: [c=1]
  - flush
  - abort: u
  - flush
  - commit: t
  - flush
  - recover: power
  - expect: {isolation: committed, state: {a: good, c: 1}}
  - append: [c=bad]
    txn: v
  - append: [d=1]
  - flush
  - abort: v
  - flush
  - recover: power
  - settle
  - expect: {isolation: committed, state: {a: good, c: 1, d: 1}}
