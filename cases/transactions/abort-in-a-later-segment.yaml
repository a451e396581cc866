title: An abort reaches back over several segments
about: The cleaner, and a reader, meet the records long before the marker.
guarantees: [transactions-isolated, latest-survives]
config:
  cleanup.policy: compact
  segment.bytes: 2000
steps:
  - append: [a=good]
  - append: [a=bad, {key: b, value: {size: 1200}}, {key: c, value: {size: 1200}}]
    txn: t
  - append: [{key: d, value: {size: 1200}}]
  - abort: t
  - expect: {isolation: committed, offsets: [0, 4]}
  - settle
  - expect: {isolation: committed, offsets: [0, 4]}
  - exact: {offsets: [0, 4], segments: [0, 6]}
