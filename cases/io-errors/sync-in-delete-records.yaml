title: delete-records cannot sync the new start offset
about: The next flush must not take it for synced.
guarantees: [offsets-preserved]
steps:
  - append: [a=1, b=1]
  - flush
  - interrupt: {delete-records: 1}
    by: error
  - flush
  - recover: power
  - expect: {present: [1]}
