title: Power fails during delete-records
about: >-
  The second trim may be undone. The first was flushed, and storing the second must not destroy it.
guarantees: [offsets-preserved, no-resurrection, prefix-only]
steps:
  - append: [a=1, b=1, c=1]
  - roll
  - append: [d=1, e=1]
  - delete-records: 1
  - flush
  - interrupt: {delete-records: 4}
    by: power
  - retain
  - append: [f=1]
  - flush
  - recover: power
  - expect: {offsets: [4, 5], start: 4}
