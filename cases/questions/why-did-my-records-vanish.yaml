title: Why did my records vanish within minutes?
about: The producer stamped them in seconds. Read as milliseconds, that is January 1970.
guarantees: [retention-respected, records-intact]
config: {retention.ms: 7d}
steps:
  - append:
      - {key: a, value: 1, timestamp: 1700000000}
      - {key: b, value: 1, timestamp: 1700000001}
  - advance: 5m
  - retain
  - exact: {offsets: [], start: 2}
