title: Compaction resumes where it stopped
about: What was written while it was off is dirty, and what was clean still counts as clean.
guarantees: [superseded-removed]
config:
  cleanup.policy: compact
steps:
  - append: [a=1, b=1, c=1]
  - roll
  - clean
  - configure: {cleanup.policy: delete}
  - append: [a=2]
  - roll
  - clean
  - configure: {cleanup.policy: compact}
  - clean
  - exact: {offsets: [0, 1, 2, 3]}
  - settle
  - expect: {offsets: [1, 2, 3]}
