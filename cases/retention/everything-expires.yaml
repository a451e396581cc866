title: When every record has expired, offsets carry on
about: >-
  The start meets the end, a read there is empty, and the next record does not begin again from 0.
guarantees: [offsets-preserved, prefix-only, reads-consistent, expired-removed]
config:
  cleanup.policy: delete
  retention.ms: 1h
steps:
  - append: [a=1, b=1, c=1]
  - settle
  - advance: 2h
  - settle
  - expect: {offsets: [], start: 3, end: 3}
  - expect: {from: 2, error: out-of-range}
  - append: [d=1]
  - settle
  - expect: {offsets: [3], start: 3}
