title: Power fails during retention
about: Any removal may be undone, but none may leave a hole, and the young records stay.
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
  - flush
  - interrupt: retain
    by: power
  - append: [e=1]
  - flush
  - recover: power
  - retain
  - expect: {present: [3, 4]}
