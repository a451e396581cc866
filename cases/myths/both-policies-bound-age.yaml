title: "Myth: under compact,delete no record outlives retention.ms by more than a segment"
about: >-
  Each pass merges small segments, and the merged one is as young as its newest record. With
  steady writes the first record is still there after eight times retention.ms, and has no end in
  sight.
guarantees: [retention-respected, latest-survives]
config:
  cleanup.policy: [compact, delete]
  retention.ms: 1s
  min.cleanable.dirty.ratio: 0.01
steps:
  - append: [first=1]
  - repeat:
      times: 20
      steps:
        - advance: 400ms
        - append: ["other={i}"]
        - roll
        - clean
        - retain
  - expect: {present: [20]}
  - exact: {offsets: [0, 20]}
