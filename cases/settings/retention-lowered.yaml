title: A lowered retention.ms reaches records that are already there
about: The log had no age limit when they were written.
guarantees: [expired-removed]
config:
  cleanup.policy: delete
  retention.ms: -1
steps:
  - append: [a=1]
  - settle
  - advance: 2h
  - append: [b=1]
  - configure: {retention.ms: 1h}
  - settle
  - expect: {offsets: [1]}
