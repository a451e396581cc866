title: An append is killed while it begins a new segment
about: Each record fills most of a segment, so the append has files to create before it writes.
guarantees: [records-intact, offsets-preserved]
config:
  segment.bytes: 1KiB
steps:
  - append: [{key: a, value: {size: 600}}, {key: b, value: {size: 600}}]
  - interrupt: {append: [{key: c, value: {size: 600}}]}
  - append: [d=1]
  - retain
  - recover
  - retain
  - expect: {offsets: [0, 1, 2, 3]}
