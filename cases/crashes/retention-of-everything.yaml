title: Offsets go on after retention is killed while it empties the log
about: If the last old segment goes before a new one exists, nothing says which offset comes next.
guarantees: [offsets-preserved]
config:
  retention.ms: 1h
steps:
  - append: [a=1]
  - roll
  - append: [b=1]
  - advance: 2h
  - interrupt: retain
  - recover
  - append: [c=1]
  - retain
  - recover
  - expect: {present: [2], end: 3}
