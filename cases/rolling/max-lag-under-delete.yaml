title: The maximum lag means nothing without compaction
about: It neither rolls the log nor removes anything.
guarantees: [retention-respected]
config:
  cleanup.policy: delete
  max.compaction.lag.ms: 1h
steps:
  - append: [a=1]
  - advance: 2h
  - append: [a=2]
  - clean
  - retain
  - expect: {offsets: [0, 1]}
  - exact: {segments: [0]}
