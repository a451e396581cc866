title: Power fails after recovery has cut off a torn append
about: The repair must not put the flushed records at risk.
guarantees: [records-intact, offsets-preserved]
steps:
  - append: [a=1, b=1]
  - flush
  - interrupt: {append: [{key: c, value: {size: 5000}}]}
  - recover: power
  - append: [d=1]
  - flush
  - recover: power
  - expect: {present: [0, 1, 3]}
