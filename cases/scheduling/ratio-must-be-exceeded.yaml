title: A dirty ratio equal to the threshold starts no pass
about: 140 clean and 140 dirty bytes make exactly one half.
guarantees: [superseded-removed]
config:
  cleanup.policy: compact
steps:
  - append: [a=1, b=1]
  - roll
  - clean
  - append: [a=2, b=2]
  - roll
  - clean
  - exact: {offsets: [0, 1, 2, 3], segments: [0, 2, 4]}
  - settle
  - expect: {offsets: [2, 3]}
