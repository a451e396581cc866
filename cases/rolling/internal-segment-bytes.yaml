title: internal.segment.bytes overrides segment.bytes
about: It is how Kafka itself is given segments below 1 MiB.
guarantees: [active-untouched]
config:
  cleanup.policy: delete
  segment.bytes: 1MiB
  internal.segment.bytes: 140
steps:
  - append: [a=1, b=1, c=1]
  - exact: {segments: [0, 2]}
