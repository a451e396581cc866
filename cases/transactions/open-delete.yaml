title: An open tombstone deletes nothing, however long it is open
about: Its stay must not run out, and take the value with it, before anyone knows whether it counts.
guarantees: [transactions-isolated, latest-survives]
config:
  cleanup.policy: compact
  delete.retention.ms: 1h
steps:
  - append: [a=good]
  - settle
  - append: [a=null]
    txn: t
  - settle
  - advance: 2h
  - settle
  - abort: t
  - settle
  - expect: {isolation: committed, state: {a: good}}
