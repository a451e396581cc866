title: retention.ms=0 keeps nothing that has any age
about: Zero is a limit, not a way to turn retention off.
guarantees: [expired-removed, retention-respected]
config:
  cleanup.policy: delete
  retention.ms: 0
steps:
  - append: [a=1]
  - settle
  - exact: {offsets: [0]}
  - advance: 1s
  - settle
  - expect: {offsets: []}
