title: An expired segment goes, and the younger one after it stays
about: The plainest use of retention. The start offset follows, and a read below it is out of range.
guarantees: [expired-removed, retention-respected, prefix-only]
config:
  cleanup.policy: delete
  retention.ms: 2h
steps:
  - append: [a=1, b=1]
  - settle
  - advance: 90m
  - append: [c=1]
  - settle
  - expect: {offsets: [0, 1, 2], start: 0}
  - advance: 1h
  - settle
  - expect: {offsets: [2], start: 2, end: 3}
  - expect: {from: 1, error: out-of-range}
  - exact: {segments: [2, 3]}
