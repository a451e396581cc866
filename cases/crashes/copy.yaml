title: A copy to the remote tier is killed
about: >-
  A segment counts as copied only once all of it is safely remote, since retention then drops the
  local copy.
guarantees: [local-retention-respected, retention-respected]
config:
  remote.storage.enable: true
  local.retention.ms: 1h
steps:
  - append: [a=1, b=1]
  - roll
  - append: [c=1]
  - roll
  - interrupt: copy
  - advance: 2h
  - append: [d=1]
  - retain
  - recover
  - expect: {offsets: [0, 1, 2, 3], start: 0}
