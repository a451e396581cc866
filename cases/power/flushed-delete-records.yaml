title: A flushed delete-records outlasts a loss of power
about: Nothing is appended between the flushes, and neither new start is the base of a segment.
guarantees: [offsets-preserved, no-resurrection]
steps:
  - append: [a=1, b=1]
  - roll
  - append: [c=1, d=1]
  - flush
  - delete-records: 1
  - flush
  - recover: power
  - delete-records: 3
  - flush
  - recover: power
  - expect: {offsets: [3], start: 3}
