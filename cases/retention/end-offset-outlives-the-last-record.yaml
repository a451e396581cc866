title: The end offset stays when the last record expires
about: Tansu has given 0 as the end of a log with no record left.
guarantees: [offsets-preserved]
config: {cleanup.policy: delete, retention.ms: 1h}
steps:
  - append: [{key: a, value: 1, at: -2h}]
  - settle
  - expect: {end: 1}
