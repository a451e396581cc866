title: delete-records removes what is below the offset, and no more
about: >-
  The offset lies inside a closed segment. Rounding to either end of it, or being off by one, is
  wrong.
guarantees: [prefix-only, expired-removed, reads-consistent]
config:
  cleanup.policy: delete
steps:
  - append: [a=1, b=1, c=1, d=1]
  - settle
  - append: [e=1]
  - delete-records: 2
  - settle
  - expect: {offsets: [2, 3, 4], start: 2}
  - expect: {from: 1, error: out-of-range}
  - exact: {segments: [0, 4, 5]}
