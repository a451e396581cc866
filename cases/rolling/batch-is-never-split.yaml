title: A batch that does not fit moves to the new segment whole
about: The new segment's base is the batch's first offset.
guarantees: [offsets-preserved]
config:
  cleanup.policy: delete
  segment.bytes: 600
steps:
  - append: [{key: a, value: {size: 450}}]
  - batch: [b=1, c=1, d=1]
  - expect: {offsets: [0, 1, 2, 3]}
  - exact: {segments: [0, 1], sizes: [521, 88]}
