title: Under compact alone, retention.bytes removes nothing
about: The log is several times the limit, and all of it is latest values.
guarantees: [retention-respected, latest-survives]
config:
  cleanup.policy: compact
  retention.bytes: 1000
  segment.bytes: 2000
steps:
  - repeat:
      times: 6
      steps:
        - append: [{key: "k{i}", value: {size: 928}}]
  - settle
  - expect: {offsets: [0, 1, 2, 3, 4, 5]}
