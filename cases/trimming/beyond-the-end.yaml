title: delete-records beyond the end is refused
about: A log that accepts it must still not put the start past the end, or hide later records.
guarantees: [prefix-only, offsets-preserved]
config:
  cleanup.policy: delete
steps:
  - append: [a=1, b=1]
  - delete-records: 3
    error: out-of-range
  - append: [c=1]
  - settle
  - expect: {offsets: [0, 1, 2], start: 0}
