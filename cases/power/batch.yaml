title: A batch is there whole or not at all after a loss of power
about: The batch spans three pages, and any of them may be lost. So may the append before it.
guarantees: [records-intact, offsets-preserved]
steps:
  - append: [a=1]
  - flush
  - append: [b=1]
  - interrupt: {batch: [{key: c, value: {size: 3000}}, {key: d, value: {size: 3000}}, {key: e, value: {size: 3000}}]}
    by: power
  - append: [f=1]
  - retain
  - flush
  - recover: power
  - expect: {present: [0, 2, 3, 4, 5]}
