title: A key written once outlives every later pass
about: >-
  Later passes see only other keys among the new records. A cleaner that keeps just what is in its
  map loses the old one.
guarantees: [latest-survives, superseded-removed]
config:
  cleanup.policy: compact
steps:
  - append: [old=1, hot=1, hot=2]
  - settle
  - append: [hot=3, hot=4]
  - settle
  - append: [new=1]
  - settle
  - expect: {state: {old: 1, hot: 4, new: 1}, offsets: [0, 4, 5]}
  - exact: {segments: [0, 6]}
