title: The size limit holds round after round
about: A running total that drifts, up or down, shows only after several deletions.
guarantees: [size-bounded, retention-respected, prefix-only]
config:
  cleanup.policy: delete
  retention.bytes: 6000
  segment.bytes: 2000
steps:
  - repeat:
      times: 8
      steps:
        - append: [{key: a, value: {size: 929}}]
  - settle
  - repeat:
      times: 8
      steps:
        - append: [{key: b, value: {size: 929}}]
  - settle
  - exact: {start: 10, segments: [10, 12, 14, 16]}
  - append: [{key: c, value: {size: 929}}, {key: c, value: {size: 929}}]
  - settle
  - expect: {present: [17]}
  - exact: {start: 12}
