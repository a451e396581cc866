title: Timestamps of 0, 1 and none are kept as they are
about: Zero is not a missing timestamp, and a missing one is not now.
guarantees: [records-intact, latest-survives]
config:
  cleanup.policy: compact
steps:
  - batch:
      - a=1
      - {key: a, value: 2, timestamp: none}
      - {key: b, value: 1, timestamp: 0}
      - {key: c, value: 1, timestamp: 1}
  - settle
  - expect: {offsets: [1, 2, 3]}
