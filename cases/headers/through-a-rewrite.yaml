title: Headers stay with their own record through a rewrite
about: >-
  The survivor keeps its headers, gains none from the value that it replaced, and the same holds for
  a tombstone.
guarantees: [records-intact]
config:
  cleanup.policy: compact
steps:
  - batch:
      - {key: a, value: 1, headers: {from: old, only: old}}
      - {key: b, value: 1, headers: {trace: b}}
      - {key: c, value: 1, headers: {trace: c}}
      - {key: a, value: 2, headers: {from: new}}
      - {key: c, value: 2}
  - append: [{key: d, value: null, headers: {reason: erased}}]
  - settle
  - expect: {offsets: [1, 3, 4, 5]}
