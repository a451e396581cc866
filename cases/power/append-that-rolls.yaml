title: Power fails while an append begins a new segment
about: The new segment may reach the disk though the end of the old one does not.
guarantees: [records-intact, offsets-preserved]
config:
  segment.bytes: 1KiB
steps:
  - append: [a=1]
  - flush
  - append: [{key: b, value: {size: 600}}]
  - interrupt: {append: [{key: c, value: {size: 600}}]}
    by: power
  - append: [d=1]
  - retain
  - flush
  - recover: power
  - expect: {present: [0, 2, 3]}
