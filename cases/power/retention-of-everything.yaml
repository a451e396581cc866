title: Offsets go on when power fails while retention empties the log
about: >-
  The removal of the last segment must not reach the disk before whatever says which offset is next.
guarantees: [offsets-preserved]
config:
  retention.ms: 1h
steps:
  - append: [a=1]
  - roll
  - append: [b=1]
  - flush
  - advance: 2h
  - interrupt: retain
    by: power
  - append: [c=1]
  - expect: {present: [2], end: 3}
