title: A backdated last message expires the fresh ones in its segment
guarantees: [retention-respected]
config:
  retention.ms: 1h
steps:
  - append: [a=1, {key: b, value: 1, at: -2h}]
  - settle
