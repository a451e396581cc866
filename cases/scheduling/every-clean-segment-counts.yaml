title: The clean side of the dirty ratio is all the clean segments
about: With three clean segments, three dirty ones are not enough and four are.
guarantees: [superseded-removed]
config:
  cleanup.policy: compact
  segment.bytes: 100
steps:
  - append: [a=1, b=1, c=1, d=1]
  - clean
  - append: [a=2, b=2, c=2]
  - clean
  - exact: {offsets: [0, 1, 2, 3, 4, 5, 6]}
  - append: [e=1]
  - clean
  - exact: {offsets: [3, 4, 5, 6, 7]}
