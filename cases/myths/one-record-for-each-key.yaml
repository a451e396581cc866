title: "Myth: compaction leaves one record for each key"
about: >-
  It leaves at least the latest. Here a pass leaves three of one key: the last closed one, and both
  in the active segment.
guarantees: [latest-survives, active-untouched]
config:
  cleanup.policy: compact
steps:
  - append: [k=1, k=2]
  - roll
  - append: [k=3, k=4]
  - clean
  - expect: {state: {k: 4}, present: [3]}
  - exact: {offsets: [1, 2, 3]}
