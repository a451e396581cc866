title: The minimum lag does not hold retention back
about: >-
  It restrains the cleaner only. An expired segment goes although its records are younger than the
  lag.
guarantees: [expired-removed]
config:
  cleanup.policy: [compact, delete]
  min.compaction.lag.ms: 10h
  retention.ms: 1h
steps:
  - append: [a=1, a=2]
  - settle
  - advance: 2h
  - settle
  - expect: {offsets: []}
  - exact: {start: 2, segments: [2]}
