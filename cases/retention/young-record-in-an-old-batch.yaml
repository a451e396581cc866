title: A batch is as young as its newest record
about: That record is neither the first nor the last, of the batch or of the segment.
guarantees: [retention-respected]
config:
  cleanup.policy: delete
  retention.ms: 1h
steps:
  - batch: [{key: a, value: 1, at: -3h}, b=1, {key: c, value: 1, at: -3h}]
  - append: [{key: d, value: 1, at: -3h}]
  - settle
  - expect: {present: [1, 2, 3]}
  - exact: {offsets: [0, 1, 2, 3]}
