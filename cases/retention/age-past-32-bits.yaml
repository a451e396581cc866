title: An age of more than 2^32 milliseconds
about: Cut to 32 bits, this record is one second old.
guarantees: [expired-removed]
config:
  cleanup.policy: delete
  retention.ms: 1h
steps:
  - append: [a=1]
  - settle
  - advance: 4294968296
  - settle
  - expect: {offsets: []}
