title: A restart neither ends nor renews the minimum lag
about: A segment's newest timestamp must be found again in storage.
guarantees: [min-lag-respected, superseded-removed]
config:
  cleanup.policy: compact
  min.compaction.lag.ms: 3h
steps:
  - append: [a=1, a=2]
  - settle
  - advance: 1h
  - restart: crash
  - settle
  - advance: 1h
  - restart
  - settle
  - expect: {offsets: [0, 1]}
  - advance: 90m
  - settle
  - expect: {offsets: [1]}
