title: Turning compaction on cleans what was written before
about: Those records were never indexed by key. Retention stops at the same moment.
guarantees: [superseded-removed, latest-survives]
config:
  cleanup.policy: delete
  retention.ms: 1h
steps:
  - append: [a=1, a=2, b=1]
  - settle
  - configure: {cleanup.policy: compact}
  - advance: 2h
  - settle
  - expect: {offsets: [1, 2]}
