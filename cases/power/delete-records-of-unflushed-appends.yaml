title: The start offset does not outlast the records before it
about: >-
  If the new start reaches the disk and the appends do not, the start is beyond the end, and the
  next appends cannot be read.
guarantees: [prefix-only, offsets-preserved]
steps:
  - append: [a=1]
  - flush
  - append: [b=1, c=1, d=1]
  - delete-records: 3
  - recover: power
  - append: [e=1]
  - flush
  - recover: power
  - expect: {present: [4]}
