title: retention.ms must be passed, not just reached
about: A record of exactly that age stays. One millisecond later it goes.
guarantees: [retention-respected, expired-removed]
config:
  cleanup.policy: delete
  retention.ms: 10s
steps:
  - append: [a=1]
  - settle
  - advance: 10s
  - settle
  - expect: {offsets: [0]}
  - advance: 1ms
  - settle
  - expect: {offsets: []}
