title: A read at the end is empty, and not an error
about: >-
  It is where a reader that has caught up waits, also when the active segment is empty. Beyond it,
  Kafka answers out of range.
guarantees: [reads-consistent]
config:
  cleanup.policy: delete
steps:
  - append: [a=1, b=1]
  - expect: {from: 2, offsets: []}
  - settle
  - expect: {from: 2, offsets: []}
  - exact: {from: 3, error: out-of-range}
  - append: [c=1]
  - expect: {from: 2, offsets: [2]}
