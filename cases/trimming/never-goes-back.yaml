title: delete-records below the start changes nothing
about: >-
  The records are still in their segment, so moving the start back would show them again. An offset
  of 0 is not a way to say all.
guarantees: [offsets-preserved, no-resurrection, prefix-only]
config:
  cleanup.policy: delete
steps:
  - append: [a=1, b=1, c=1]
  - delete-records: 0
  - expect: {offsets: [0, 1, 2]}
  - delete-records: 2
  - delete-records: 1
  - delete-records: 2
  - delete-records: 0
  - settle
  - expect: {offsets: [2], start: 2}
