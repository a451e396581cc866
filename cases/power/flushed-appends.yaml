title: Flushed appends outlast a loss of power
about: >-
  The later appends span pages, and any of those may be missing or read as zeros. Recovery must cut
  at the first damage, and what lay behind it must not come back when an append of the same size
  fills the gap.
guarantees: [records-intact, offsets-preserved]
steps:
  - append: [a=1, b=1]
  - flush
  - append: [{key: c, value: {size: 5000}}, {key: d, value: {size: 5000}}, e=1]
  - recover: power
  - append: [{key: f, value: {size: 5000}}]
  - retain
  - flush
  - recover: power
  - expect: {present: [0, 1, 5]}
