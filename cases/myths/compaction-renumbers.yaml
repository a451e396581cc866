title: "Myth: compaction renumbers offsets"
about: Survivors keep their offsets, gaps and all. A read from a gap begins at the next survivor.
guarantees: [offsets-preserved, order-preserved, reads-consistent, superseded-removed]
config:
  cleanup.policy: compact
steps:
  - append: [a=1, b=1, b=2, b=3, c=1]
  - settle
  - expect: {offsets: [0, 3, 4], end: 5}
  - expect: {from: 1, offsets: [3, 4]}
  - append: [d=1]
  - expect: {offsets: [0, 3, 4, 5]}
