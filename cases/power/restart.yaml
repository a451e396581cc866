title: Power fails during a restart
about: A mark of a clean shutdown must not reach the disk before the data that it vouches for.
guarantees: [records-intact, offsets-preserved]
steps:
  - append: [a=1]
  - flush
  - append: [{key: b, value: {size: 5000}}]
  - interrupt: restart
    by: power
  - append: [c=1]
  - restart
  - flush
  - recover: power
  - expect: {present: [0, 2]}
