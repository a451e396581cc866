title: A segment keeps its age over a roll that is killed
about: >-
  An index that was left half made must not make the closed segment look ancient to retention, now
  or after a restart.
guarantees: [retention-respected]
steps:
  - append: [a=1]
  - interrupt: roll
  - retain
  - append: [b=1]
  - restart
  - retain
  - expect: {present: [0, 1]}
