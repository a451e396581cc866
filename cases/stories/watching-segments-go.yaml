title: Under steady writes, whole segments leave from the front
about: >-
  A record every 6 seconds fills a segment with two. Each segment goes a minute after its second
  record; the start offset follows, and new offsets go on rising.
guarantees: [retention-respected, prefix-only, offsets-preserved]
config:
  cleanup.policy: delete
  retention.ms: 60s
  segment.ms: 10s
steps:
  - repeat:
      times: 11
      steps:
        - append: ["tick={i}"]
        - advance: 6s
        - retain
  - exact: {start: 0, segments: [0, 2, 4, 6, 8, 10]}
  - advance: 3s
  - retain
  - expect: {present: [2, 10]}
  - exact: {start: 2, segments: [2, 4, 6, 8, 10]}
  - append: [tick=11]
  - advance: 12s
  - retain
  - expect: {present: [4, 11], end: 12}
  - exact: {start: 4, offsets: [4, 5, 6, 7, 8, 9, 10, 11]}
