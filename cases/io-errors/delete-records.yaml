title: A file call fails during delete-records
about: >-
  If the new start offset cannot be stored, neither this request nor its repetition may be
  acknowledged, and the old one must be intact.
guarantees: [offsets-preserved, no-resurrection, prefix-only]
steps:
  - append: [a=1, b=1, c=1]
  - roll
  - append: [d=1, e=1]
  - delete-records: 1
  - interrupt: {delete-records: 4}
    by: error
  - append: [f=1]
  - recover
  - retain
  - expect: {offsets: [4, 5], start: 4}
