title: delete-records to an offset that compaction has removed
about: >-
  Looking the offset up as a record finds nothing, or a neighbour. The survivor after the gap must
  stay.
guarantees: [prefix-only, reads-consistent]
config:
  cleanup.policy: [compact, delete]
steps:
  - append: [a=1, b=1, b=2, b=3, c=1]
  - settle
  - delete-records: 2
  - settle
  - expect: {offsets: [3, 4]}
  - exact: {start: 2}
