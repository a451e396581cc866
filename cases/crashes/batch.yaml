title: An interrupted batch is there whole or not at all
about: >-
  A writer that hears nothing sends the batch again, so a part that stayed would be there twice.
guarantees: [records-intact]
steps:
  - append: [a=1]
  - interrupt: {batch: [b=1, c=1, d=1]}
  - append: [e=1]
  - retain
  - recover
  - retain
  - expect: {offsets: [0, 1, 2, 3, 4]}
