title: The settings in force survive a restart
about: >-
  Both those that the log was opened with and those changed since. The defaults would delete after a
  week.
guarantees: [retention-respected, keyless-rejected, tombstone-visible]
config:
  cleanup.policy: delete
  delete.retention.ms: 30d
steps:
  - configure: {cleanup.policy: compact}
  - append: [a=1, b=1, b=null]
  - restart
  - append: [null=1]
    error: invalid-record
  - restart: crash
  - settle
  - advance: 10d
  - settle
  - expect: {offsets: [0, 2]}
