title: An empty log can be cleaned, retained and read
about: >-
  Code that takes the first or last record for granted breaks here, or spends an offset on nothing.
guarantees: [offsets-preserved, reads-consistent]
config:
  cleanup.policy: [compact, delete]
steps:
  - clean
  - retain
  - settle
  - expect: {offsets: [], start: 0, end: 0}
  - exact: {segments: [0]}
  - append: [a=1]
  - expect: {offsets: [0], end: 1}
