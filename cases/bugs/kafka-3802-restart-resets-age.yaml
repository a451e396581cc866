title: A restart does not make a segment young again
about: In KAFKA-3802 a restart touched each segment's file, from whose time its age was counted.
guarantees: [expired-removed, retention-respected]
config:
  cleanup.policy: delete
  retention.ms: 10s
steps:
  - append: [a=1]
  - settle
  - advance: 4s
  - restart: crash
  - advance: 4s
  - restart
  - settle
  - expect: {offsets: [0]}
  - advance: 4s
  - settle
  - expect: {offsets: []}
