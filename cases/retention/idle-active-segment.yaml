title: Kafka rolls and deletes an active segment that is wholly expired
about: >-
  The empty segment that takes its place is never deleted, however old it gets. Another log may
  spare the first one too.
guarantees: [offsets-preserved, prefix-only]
config:
  cleanup.policy: delete
  retention.ms: 1h
steps:
  - append: [a=1, b=1]
  - advance: 2h
  - retain
  - exact: {offsets: [], start: 2, segments: [2]}
  - advance: 2h
  - retain
  - append: [c=1]
  - expect: {present: [2], end: 3}
  - exact: {segments: [2]}
