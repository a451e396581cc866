title: Keys that look like numbers or keywords are just bytes
about: >-
  A log that parses its keys, or spells a missing one as a word, takes some of these for the same.
guarantees: [latest-survives, records-intact]
config:
  cleanup.policy: compact
steps:
  - append: [7=a, 07=b, 7.0=c, +7=d, 0=e, -0=f, None=g, nil=h, {key: "null", value: i}, 7=j]
  - settle
  - expect: {offsets: [1, 2, 3, 4, 5, 6, 7, 8, 9]}
