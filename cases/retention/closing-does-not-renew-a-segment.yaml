title: A segment ages from its records, not from when it was closed
about: It is closed long after its last append, and is expired at that moment.
guarantees: [expired-removed]
config:
  cleanup.policy: delete
  retention.ms: 1h
steps:
  - append: [a=1]
  - advance: 2h
  - settle
  - exact: {offsets: [], start: 1, segments: [1]}
