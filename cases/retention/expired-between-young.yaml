title: Retention stops at the first segment that is not expired
about: >-
  The expired segment behind it must wait, and must not drag the young one along. Each goes when its
  turn comes.
guarantees: [prefix-only, retention-respected, expired-removed]
config:
  cleanup.policy: delete
  retention.ms: 2h
steps:
  - append: [{key: a, value: 1, at: -5h}]
  - roll
  - append: [b=1]
  - roll
  - append: [{key: c, value: 1, at: -5h}]
  - roll
  - append: [d=1]
  - settle
  - expect: {offsets: [1, 2, 3], start: 1}
  - advance: 3h
  - settle
  - expect: {offsets: []}
