title: Kafka keeps a segment if one byte too few would be left
about: >-
  For Kafka the limit is a floor. A log that takes it as a ceiling drops the segment, and conforms
  too.
guarantees: [retention-respected]
config:
  cleanup.policy: delete
  retention.bytes: 141
steps:
  - append: [a=1]
  - roll
  - append: [b=1]
  - roll
  - append: [c=1]
  - settle
  - exact: {offsets: [0, 1, 2], start: 0}
