title: A backdated last record does not expire its fresh neighbours
about: Liftbridge has aged a segment from its last record rather than its newest.
guarantees: [retention-respected]
config:
  cleanup.policy: delete
  retention.ms: 1h
steps:
  - append: [a=1, b=1, {key: c, value: 1, at: -2h}]
  - settle
  - expect: {offsets: [0, 1, 2]}
