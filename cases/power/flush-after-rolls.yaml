title: A flush covers the segments that were closed since the last
about: One is closed by its size and two by a roll. The last flush finds the active segment empty.
guarantees: [records-intact, offsets-preserved]
config:
  segment.bytes: 1KiB
steps:
  - append: [a=1]
  - flush
  - append: [{key: b, value: {size: 600}}, {key: c, value: {size: 600}}]
  - roll
  - append: [d=1]
  - flush
  - recover: power
  - append: [e=1]
  - roll
  - flush
  - recover: power
  - expect: {offsets: [0, 1, 2, 3, 4]}
