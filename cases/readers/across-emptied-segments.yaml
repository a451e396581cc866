title: A read crosses segments that were compacted to nothing
about: >-
  An empty segment is not the end of the log. The large records on both sides keep it from being
  merged away.
guarantees: [reads-consistent, latest-survives]
config:
  cleanup.policy: compact
  segment.bytes: 2000
steps:
  - append: [{key: a, value: {size: 1200}}]
  - repeat:
      times: 4
      steps:
        - append: [{key: b, value: {text: "{i}", size: 1200}}]
  - clean
  - exact: {offsets: [0, 3, 4], segments: [0, 1, 2, 3, 4]}
  - settle
  - expect: {from: 1, offsets: [4]}
