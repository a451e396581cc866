title: The minimum lag protects a batch whose header has no greatest timestamp
about: Taken at its word, the header would make the segment old enough.
guarantees: [min-lag-respected]
config:
  cleanup.policy: compact
  min.compaction.lag.ms: 1h
steps:
  - batch: [a=1, a=2]
    max-timestamp: none
  - settle
  - expect: {offsets: [0, 1]}
