title: Retention does not pull the start back to a segment's base
about: The start lies inside the second segment when the first one expires.
guarantees: [offsets-preserved, no-resurrection, prefix-only]
config:
  cleanup.policy: delete
  retention.ms: 2h
steps:
  - append: [a=1]
  - settle
  - advance: 90m
  - append: [b=1, c=1, d=1]
  - settle
  - delete-records: 3
  - advance: 1h
  - settle
  - expect: {offsets: [3], start: 3}
