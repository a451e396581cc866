title: The active segment is neither clean nor dirty
about: >-
  Counted as dirty it would start the second pass, and counted as clean it would prevent the third.
guarantees: [superseded-removed, active-untouched]
config:
  cleanup.policy: compact
steps:
  - append: [a=1, b=1]
  - roll
  - clean
  - append: [a=2]
  - roll
  - append: [c=1, c=2, c=3]
  - clean
  - exact: {offsets: [0, 1, 2, 3, 4, 5]}
  - roll
  - append: [d=1, d=2, d=3, d=4]
  - clean
  - exact: {offsets: [1, 2, 5, 6, 7, 8, 9]}
