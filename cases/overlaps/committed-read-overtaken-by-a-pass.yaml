title: A committed read that a pass overtakes still hides an aborted write
about: >-
  The write and its abort marker are in different segments, and the pass replaces both. Kafka 4.4.0
  then misses the abort.
guarantees: [transactions-isolated]
config:
  cleanup.policy: compact
steps:
  - append: [a=bad]
    txn: t
  - roll
  - abort: t
  - roll
  - overlap: {read: 0, isolation: committed}
    meanwhile: [clean]
