title: delete-records cuts at any offset, inside a segment or inside a batch
about: >-
  The start offset moves exactly where it is told, and hides what is below it. The segment's file
  goes later, once nothing in it is wanted.
guarantees: [prefix-only, reads-consistent, expired-removed, retention-respected]
config:
  cleanup.policy: delete
steps:
  - append: [a=1, b=1]
  - batch: [c=1, d=1, e=1]
  - roll
  - append: [f=1]
  - delete-records: 1
  - expect: {present: [1, 2, 3, 4, 5]}
  - exact: {offsets: [1, 2, 3, 4, 5], start: 1}
  - delete-records: 3
  - settle
  - expect: {offsets: [3, 4, 5]}
  - expect: {from: 2, error: out-of-range}
  - exact: {start: 3, segments: [0, 5, 6]}
