title: A segment goes when exactly retention.bytes would be left
about: The log then exceeds the limit by a whole segment, which is the most that Kafka lets go by.
guarantees: [size-bounded]
config:
  cleanup.policy: delete
  retention.bytes: 140
steps:
  - append: [a=1]
  - roll
  - append: [b=1]
  - roll
  - append: [c=1]
  - settle
  - exact: {offsets: [1, 2], start: 1}
