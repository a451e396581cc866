title: The disk fills during an append that begins a new segment
about: The log must not go on in a segment that it has only half made.
guarantees: [records-intact, offsets-preserved]
config:
  segment.bytes: 1KiB
steps:
  - append: [{key: a, value: {size: 600}}]
  - interrupt: {append: [{key: b, value: {size: 600}}]}
    by: full-disk
  - append: [c=1]
  - recover
  - append: [{key: d, value: {size: 600}}]
  - retain
  - recover
  - expect: {offsets: [0, 1, 2, 3]}
