title: A segment's old first record does not take the young ones with it
about: >-
  Ageing a segment from its first record, or from when it was opened, loses a record that is within
  the limit.
guarantees: [retention-respected]
config:
  cleanup.policy: delete
  retention.ms: 2h
steps:
  - append: [a=1]
  - advance: 90m
  - append: [b=1]
  - settle
  - advance: 1h
  - settle
  - expect: {present: [1]}
  - exact: {offsets: [0, 1]}
