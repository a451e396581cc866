title: A limit past 32 bits protects a record stamped 49 days ago
about: Cut to 32 bits, the limit would be one second.
guarantees: [retention-respected]
config:
  cleanup.policy: delete
  retention.ms: 4294968296
steps:
  - append: [{key: a, value: 1, at: -49d}]
  - settle
  - expect: {offsets: [0]}
