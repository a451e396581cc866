title: A file call fails during retention that empties the log
about: >-
  If no new segment can be made, the last old one must stay, or nothing says which offset is next.
guarantees: [offsets-preserved]
config:
  retention.ms: 1h
steps:
  - append: [a=1]
  - roll
  - append: [b=1]
  - advance: 2h
  - interrupt: retain
    by: error
  - recover
  - append: [c=1]
  - retain
  - expect: {present: [2], end: 3}
