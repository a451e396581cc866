title: A tombstone for a key that the log does not hold
about: >-
  There is nothing for it to remove here, but a reader may have the key from elsewhere. It stays and
  goes like any other.
guarantees: [tombstone-visible, tombstone-expires]
config:
  cleanup.policy: compact
  delete.retention.ms: 1h
steps:
  - append: [a=null, b=1]
  - settle
  - expect: {offsets: [0, 1]}
  - advance: 2h
  - settle
  - expect: {offsets: [1]}
