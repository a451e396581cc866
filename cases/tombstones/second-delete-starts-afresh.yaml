title: A key's second tombstone has a stay of its own
about: A deadline remembered by key would take the second tombstone when the first one's time is up.
guarantees: [tombstone-visible]
config:
  cleanup.policy: compact
  delete.retention.ms: 3h
steps:
  - append: [a=1, a=null, b=1, b=null]
  - settle
  - advance: 2h
  - append: [a=2, a=null, b=null]
  - settle
  - advance: 2h
  - settle
  - expect: {offsets: [5, 6]}
