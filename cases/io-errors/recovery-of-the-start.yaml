title: Recovery cannot read the start offset
about: A file that cannot be read is not a file that is missing.
guarantees: [offsets-preserved, no-resurrection]
steps:
  - append: [a=1, b=1]
  - delete-records: 1
  - interrupt: recover
    by: error
  - append: [c=1]
  - recover
  - expect: {offsets: [1, 2], start: 1}
