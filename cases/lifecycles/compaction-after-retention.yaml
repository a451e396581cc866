title: Compaction keeps its rules in a log whose front has expired
about: The log no longer begins at 0, and both retention limits are set but out of reach.
guarantees: [min-lag-respected, latest-survives, tombstone-visible, tombstone-expires, records-intact]
config:
  cleanup.policy: [compact, delete]
  delete.retention.ms: 1h
  min.compaction.lag.ms: 1h
  retention.ms: 1d
  retention.bytes: 1MiB
steps:
  - append: [a=0, z=0]
  - advance: 2d
  - settle
  - append: &records [a=1, b=1, a=2, c=1, b=null, d=null, c=2, e=1]
  - settle
  - advance: 2h
  - batch: *records
  - clean: force
  - settle
  - advance: 2h
  - settle
  - advance: 40m
  - settle
  - advance: 40m
  - settle
  - expect: {offsets: [12, 16, 17]}
