title: An aborted tombstone deletes nothing
about: Not at the first pass, and not when a real tombstone's stay would be over.
guarantees: [transactions-isolated, latest-survives]
config:
  cleanup.policy: compact
  delete.retention.ms: 1h
steps:
  - append: [a=good]
  - append: [a=null]
    txn: t
  - abort: t
  - settle
  - advance: 2h
  - settle
  - expect: {isolation: committed, state: {a: good}}
