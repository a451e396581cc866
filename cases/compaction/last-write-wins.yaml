title: Only the last of a key's values is left
about: >-
  The plainest use of compaction. The survivors keep their offsets and their order, and the next
  record goes after them.
guarantees: [latest-survives, superseded-removed, offsets-preserved, order-preserved]
config:
  cleanup.policy: compact
steps:
  - append: [a=1, a=2, a=3, b=1, a=4]
  - settle
  - expect: {state: {a: 4, b: 1}, offsets: [3, 4], end: 5}
  - exact: {start: 0, segments: [0, 5]}
  - append: [c=1]
  - expect: {offsets: [3, 4, 5]}
