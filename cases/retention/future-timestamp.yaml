title: A record from the future is not old
about: >-
  Its age is negative, which an unsigned or absolute difference makes large. It holds back the
  expired record behind it.
guarantees: [retention-respected, prefix-only]
config:
  cleanup.policy: delete
  retention.ms: 10m
steps:
  - append: [{key: a, value: 1, at: 50m}]
  - settle
  - append: [b=1]
  - settle
  - advance: 20m
  - settle
  - expect: {offsets: [0, 1]}
