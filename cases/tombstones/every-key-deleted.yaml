title: Deleting every key empties the log, but not its offsets
about: With no record left to go by, the end must stay where it was, and a read must still finish.
guarantees: [tombstone-expires, offsets-preserved, reads-consistent]
config:
  cleanup.policy: compact
  delete.retention.ms: 1h
steps:
  - append: [a=1, b=1, a=null, b=null]
  - settle
  - advance: 2h
  - settle
  - expect: {offsets: [], end: 4}
  - exact: {start: 0, segments: [0, 4]}
  - append: [a=2]
  - expect: {offsets: [4]}
