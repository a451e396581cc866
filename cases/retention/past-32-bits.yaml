title: A retention.ms of more than 2^32
about: Cut to 32 bits, this limit is one second.
guarantees: [retention-respected, expired-removed]
config:
  cleanup.policy: delete
  retention.ms: 4294968296
steps:
  - append: [a=1]
  - settle
  - advance: 49d
  - settle
  - expect: {offsets: [0]}
  - advance: 1d
  - settle
  - expect: {offsets: []}
