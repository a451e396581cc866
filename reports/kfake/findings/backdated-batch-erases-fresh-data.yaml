title: One backdated batch takes all the fresh data before it
guarantees: [retention-respected]
config:
  retention.ms: 1h
steps:
  - append: [a=1, {key: b, value: 1, at: -2h}]
