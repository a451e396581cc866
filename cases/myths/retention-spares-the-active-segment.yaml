title: "Myth: retention never touches the active segment"
about: >-
  When all of it has expired, Kafka rolls it and deletes it. The log is then empty, and offsets go
  on from where they were.
guarantees: [retention-respected, offsets-preserved, active-untouched]
config:
  retention.ms: 1h
steps:
  - append: [a=1, b=1]
  - advance: 2h
  - retain
  - exact: {offsets: [], start: 2, segments: [2]}
  - append: [c=1]
  - expect: {present: [2], end: 3}
