title: An aborted value does not replace the committed one
about: Kafka drops the aborted record itself, which other logs may keep.
guarantees: [transactions-isolated, latest-survives]
config:
  cleanup.policy: compact
steps:
  - append: [a=good]
  - append: [a=bad, b=bad]
    txn: t
  - abort: t
  - append: [z=1]
  - settle
  - expect: {isolation: committed, offsets: [0, 4]}
  - exact: {offsets: [0, 4]}
