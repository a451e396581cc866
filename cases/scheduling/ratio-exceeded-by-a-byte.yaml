title: One more dirty byte starts a pass
about: 140 clean and 141 dirty bytes are just over one half.
guarantees: [superseded-removed]
config:
  cleanup.policy: compact
steps:
  - append: [a=1, b=1]
  - roll
  - clean
  - append: [a=2, b=22]
  - roll
  - clean
  - exact: {offsets: [2, 3], segments: [0, 4]}
