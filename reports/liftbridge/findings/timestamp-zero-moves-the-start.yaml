title: After a message stamped 0, the oldest offset skips it
guarantees: [prefix-only]
steps:
  - append: [{key: a, value: 1, timestamp: 0}, b=1]
