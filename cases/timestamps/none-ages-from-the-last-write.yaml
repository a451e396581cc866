title: A segment without timestamps ages from its last write
about: Taken as a number, -1 would make it expire at once. Ignored, it would never go.
guarantees: [retention-respected, expired-removed]
config:
  cleanup.policy: delete
  retention.ms: 2h
steps:
  - append: [{key: a, value: 1, timestamp: none}]
  - advance: 1h
  - append: [{key: b, value: 1, timestamp: none}]
  - advance: 1h
  - settle
  - advance: 1h
  - settle
  - exact: {offsets: [0, 1]}
  - advance: 1ms
  - settle
  - exact: {offsets: [], start: 2}
