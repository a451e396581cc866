title: Power fails during a flush
about: What the first flush made safe stays safe, however far the second gets.
guarantees: [records-intact, offsets-preserved]
steps:
  - append: [a=1]
  - flush
  - append: [{key: b, value: {size: 5000}}]
  - roll
  - append: [c=1]
  - interrupt: flush
    by: power
  - append: [d=1]
  - retain
  - flush
  - recover: power
  - expect: {present: [0, 3]}
