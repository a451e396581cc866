title: Cleaning a segment does not make it young again
about: >-
  The pass writes a new file shortly before the records expire. Their age still counts from their
  timestamps.
guarantees: [expired-removed]
config:
  cleanup.policy: [compact, delete]
  retention.ms: 3h
steps:
  - append: [a=1, a=2, b=1]
  - roll
  - advance: 2h
  - clean
  - advance: 2h
  - retain
  - exact: {offsets: [], start: 3}
  - settle
