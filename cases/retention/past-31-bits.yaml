title: Thirty days of retention
about: As a signed 32-bit number this limit is negative, and so is the age that passes it.
guarantees: [retention-respected, expired-removed]
config:
  cleanup.policy: delete
  retention.ms: 30d
steps:
  - append: [a=1]
  - settle
  - advance: 29d
  - settle
  - expect: {offsets: [0]}
  - advance: 2d
  - settle
  - expect: {offsets: []}
