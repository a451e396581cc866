title: Why is two-day-old data still here, with a 25-hour retention and a 24-hour roll?
about: A segment takes writes for 24 hours, then ages for 25 from the last of them. That makes 49.
guarantees: [retention-respected]
config: {retention.ms: 25h, segment.ms: 24h}
steps:
  - append: [first=1]
  - advance: 24h
  - append: [last=1]
  - advance: 24h
  - append: [today=1]
  - retain
  - exact: {offsets: [0, 1, 2], segments: [0, 2]}
