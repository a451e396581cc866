title: The cleaner's checkpoint survives a restart
about: A cleaned log does not look dirty again, so a little new data starts no pass.
guarantees: [superseded-removed]
config:
  cleanup.policy: compact
steps:
  - append: [a=1, b=1, c=1]
  - roll
  - clean
  - append: [a=2]
  - roll
  - restart
  - clean
  - restart: crash
  - clean
  - exact: {offsets: [0, 1, 2, 3]}
