title: A file call fails during an append
about: >-
  An append that is acknowledged must be stored. One that is refused must not use up an offset that
  the next also gets.
guarantees: [records-intact, offsets-preserved]
steps:
  - append: [a=1, b=1]
  - interrupt: {batch: [c=1, d=1, e=1]}
    by: error
  - append: [f=1]
  - recover
  - append: [g=1]
  - roll
  - retain
  - recover
  - expect: {offsets: [0, 1, 2, 3, 4, 5, 6]}
