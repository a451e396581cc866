title: Power fails soon after a clean restart
about: If the removal of the mark of a clean shutdown was not synced, recovery skips its checks.
guarantees: [records-intact, offsets-preserved]
steps:
  - append: [a=1]
  - flush
  - restart
  - append: [{key: b, value: {size: 5000}}, {key: c, value: {size: 5000}}]
  - recover: power
  - append: [d=1]
  - flush
  - recover: power
  - expect: {present: [0, 3]}
