title: A lookup of an expired time gives the start
about: The records of that time are gone, and every later one is new enough.
guarantees: [lookup-consistent]
config:
  cleanup.policy: delete
  retention.ms: 1h
steps:
  - append: [{key: a, value: 1, at: -3h}, {key: b, value: 1, at: -2h}]
  - settle
  - expect: {offsets: []}
  - append: [c=1]
  - lookup
