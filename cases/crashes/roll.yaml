title: A roll that is killed loses no record and no offset
about: The new segment may be missing, empty, or without its index.
guarantees: [offsets-preserved]
steps:
  - append: [a=1, b=1]
  - interrupt: roll
  - append: [c=1]
  - retain
  - recover
  - retain
  - expect: {offsets: [0, 1, 2]}
