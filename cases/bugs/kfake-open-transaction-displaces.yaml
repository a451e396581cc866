title: An open transaction does not displace a committed value
about: >-
  kfake has compacted with the open write as the key's latest. After the abort the key had no value
  at all.
guarantees: [transactions-isolated, latest-survives]
config:
  cleanup.policy: compact
steps:
  - append: [k=good]
  - append: [k=bad]
    txn: t
  - append: [z=1]
  - settle
  - abort: t
  - expect: {isolation: committed, state: {k: good, z: 1}}
