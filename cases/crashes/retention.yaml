title: Retention that is killed leaves no hole
about: Segments must go oldest first, or after a new start offset is safely stored.
guarantees: [prefix-only, retention-respected]
config:
  retention.ms: 1h
steps:
  - append: [a=1]
  - roll
  - append: [b=1]
  - roll
  - append: [c=1]
  - roll
  - advance: 2h
  - append: [d=1]
  - interrupt: retain
  - append: [e=1]
  - recover
  - retain
  - expect: {present: [3, 4]}
