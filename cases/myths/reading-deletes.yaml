title: "Myth: reading a record deletes it"
about: A log is not a queue. Every reader gets the same records, as often as it asks.
guarantees: [retention-respected, reads-consistent, records-intact]
steps:
  - append: [a=1, b=2, a=3]
  - expect: {offsets: [0, 1, 2]}
  - expect: {from: 2, offsets: [2]}
  - settle
  - expect: {offsets: [0, 1, 2], start: 0, state: {a: 3, b: 2}}
