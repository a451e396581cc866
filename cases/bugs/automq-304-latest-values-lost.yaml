title: Many keys, overwritten across many segments, all keep their latest value
about: In AutoMQ issue 304 compaction lost nearly all of them.
guarantees: [latest-survives, superseded-removed]
config:
  cleanup.policy: compact
  segment.bytes: 250
steps:
  - repeat:
      times: 30
      steps:
        - append: ["k{i}=1"]
  - repeat:
      times: 20
      steps:
        - append: ["k{i}=2"]
  - repeat:
      times: 10
      steps:
        - append: ["k{i}=3"]
  - settle
  - expect: {absent: [0, 19, 30, 39], present: [20, 29, 40, 49, 50, 59]}
  - exact: {segments: [0, 21, 24, 27, 39, 42, 45, 48, 51, 54, 57, 60]}
