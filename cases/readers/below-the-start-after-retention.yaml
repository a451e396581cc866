title: A read from below the start is out of range
about: Tansu has gone on at the first record, so a consumer could not tell that it had missed any.
guarantees: [reads-consistent]
config: {cleanup.policy: delete, retention.ms: 1h}
steps:
  - append: [{key: a, value: 1, at: -2h}]
  - roll
  - append: [b=1]
  - settle
