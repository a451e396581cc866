title: A record without a timestamp is superseded like any other
about: It has no age, and with no minimum lag it needs none.
guarantees: [superseded-removed]
config:
  cleanup.policy: compact
steps:
  - append: [{key: a, value: 1, timestamp: none}, a=2]
  - settle
  - expect: {offsets: [1]}
