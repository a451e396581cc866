title: The disk fills during retention
about: >-
  Retention is what frees a full disk. If it cannot store the new start offset, it must not act as
  if it had.
guarantees: [prefix-only, retention-respected, no-resurrection]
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
  - roll
  - interrupt: retain
    by: full-disk
  - append: [e=1]
  - recover
  - retain
  - expect: {present: [3, 4]}
