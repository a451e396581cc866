title: The start offset never moves back, wherever delete-records is killed
about: The first trim was acknowledged. Storing the second must not destroy it.
guarantees: [offsets-preserved, no-resurrection, prefix-only]
steps:
  - append: [a=1, b=1, c=1]
  - roll
  - append: [d=1, e=1]
  - delete-records: 1
  - interrupt: {delete-records: 4}
  - append: [f=1]
  - recover
  - retain
  - expect: {offsets: [4, 5], start: 4}
