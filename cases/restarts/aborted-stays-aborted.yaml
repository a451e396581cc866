title: A restart does not forget an abort
about: Neither for a committed read, nor for the cleaner that comes after it.
guarantees: [transactions-isolated, latest-survives]
config:
  cleanup.policy: compact
steps:
  - append: [a=good]
  - append: [a=bad]
    txn: t
  - abort: t
  - restart: crash
  - expect: {isolation: committed, offsets: [0]}
  - restart
  - settle
  - expect: {isolation: committed, offsets: [0]}
