title: The cleaner carries on when a merged segment's index fills up
about: >-
  The first batch of a segment gets no index entry, so a merged segment can need more entries than its
  parts had together. Kafka 4.4.0 then fails the pass, and never cleans the partition again.
guarantees: [superseded-removed]
config:
  cleanup.policy: compact
  segment.index.bytes: 36
  index.interval.bytes: 0
steps:
  - append: [{key: a, value: 1, at: -50m}, {key: b, value: 1, at: -55m}]
  - roll
  - append: [{key: c, value: 1, at: -30m}, {key: d, value: 1, at: -20m}]
  - roll
  - append: [e=1, e=2]
  - settle
  - skip: 1  # No live broker can skip, which keeps this case from stopping one's cleaner.
