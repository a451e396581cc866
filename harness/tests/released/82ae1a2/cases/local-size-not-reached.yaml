title: A log below local.retention.bytes keeps every local copy
about: >-
  Being copied is no reason to leave the local tier.
guarantees: [local-retention-respected]
config:
  remote.storage.enable: true
  local.retention.bytes: 1MiB
steps:
  - append: [a=1]
  - roll
  - append: [b=1]
  - settle
  - expect: {local-start: 0, copied-end: 2}
  - retain
  - expect: {offsets: [0, 1], local-start: 0}
