title: A read from a gap keeps its first record's headers
about: Tansu has dropped them from the first record after the gap.
guarantees: [reads-consistent]
config: {cleanup.policy: compact}
steps:
  - append: [a=1, b=1, {key: b, value: 2, headers: {h: v}}]
  - settle
  - expect: {from: 1, offsets: [2]}
