title: The compaction demo that shows nothing until one more write
about: >-
  Three updates of profile 123 sit in the active segment, however long the audience waits. A later
  write rolls it, and the next pass leaves one record for each profile.
guarantees: [active-untouched, latest-survives]
config:
  cleanup.policy: compact
  segment.ms: 1s
  delete.retention.ms: 1s
steps:
  - append: [123=Ann, 123=Anne, 456=Bo, 123=Anna]
  - advance: 10s
  - clean
  - exact: {offsets: [0, 1, 2, 3]}
  - append: [789=Cy]
  - clean
  - expect: {state: {123: Anna, 456: Bo, 789: Cy}, present: [2, 3, 4]}
  - exact: {offsets: [2, 3, 4]}
