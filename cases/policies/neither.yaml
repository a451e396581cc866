title: An empty policy removes nothing
about: >-
  It is not the default policy in disguise. Every limit is passed and every record has a successor.
guarantees: [retention-respected]
config:
  cleanup.policy: []
  retention.ms: 1h
  retention.bytes: 0
steps:
  - append: [a=1, a=2, a=null, null=1]
  - settle
  - advance: 2h
  - settle
  - expect: {offsets: [0, 1, 2, 3]}
