title: The size of the time index limits a merge
about: Each closed segment has one entry of 12 bytes, so 36 bytes of index hold three of them.
guarantees: [latest-survives]
config:
  cleanup.policy: compact
  segment.index.bytes: 36
steps:
  - repeat:
      times: 5
      steps:
        - append: ["k{i}=1"]
        - roll
  - clean
  - expect: {offsets: [0, 1, 2, 3, 4]}
  - exact: {segments: [0, 3, 5]}
