title: The first write to a segment is killed where a page ends
about: >-
  A kill can tear a write only between two pages, so a first record must be large to be torn.
  Cleaning and a second recovery must not trip over what is left.
guarantees: [records-intact, offsets-preserved]
config:
  cleanup.policy: compact
steps:
  - interrupt: {batch: [{key: a, value: {size: 5000}}, {key: b, value: {size: 5000}}]}
  - append: [a=2]
  - roll
  - clean: force
  - recover
  - expect: {present: [1, 2]}
