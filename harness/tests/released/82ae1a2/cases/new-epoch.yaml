title: A new epoch's first batch is no retry of the old epoch's
about: Both have sequence 0.
guarantees: [retries-deduplicated, records-intact]
config:
  cleanup.policy: delete
steps:
  - append: [a=1]
    producer: p
  - fence: p
  - append: [a=2]
    producer: p
  - retry: p
  - expect: {offsets: [0, 1]}
