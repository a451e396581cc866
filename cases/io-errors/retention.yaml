title: A file call fails during retention
about: >-
  A segment whose age cannot be read has not expired. One that cannot be removed must not come back,
  or leave a hole.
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
    by: error
  - append: [e=1]
  - recover
  - retain
  - expect: {present: [3, 4]}
