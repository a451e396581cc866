title: Dirty closed segments do not expose the active one
about: >-
  The cleaner runs because of the closed segment. Duplicates in the active segment, in one batch or
  apart, are none of its business.
guarantees: [active-untouched]
config:
  cleanup.policy: compact
steps:
  - append: [a=1, a=2, a=3, a=4]
  - roll
  - batch: [b=1, b=2]
  - append: [a=5, b=3, a=6]
  - clean
  - exact: {offsets: [3, 4, 5, 6, 7, 8]}
