title: A stay of more than 2^32 milliseconds
about: Cut to 32 bits, this stay is one second.
guarantees: [tombstone-visible, tombstone-expires]
config:
  cleanup.policy: compact
  delete.retention.ms: 4294968296
steps:
  - append: [a=1, a=null, b=1]
  - settle
  - advance: 49d
  - settle
  - expect: {offsets: [1, 2]}
  - advance: 1d
  - settle
  - expect: {offsets: [2]}
