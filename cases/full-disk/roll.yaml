title: The disk fills during a roll
about: >-
  What is left of the new segment must not hide later appends, or make the old segment look expired.
guarantees: [offsets-preserved, retention-respected]
steps:
  - append: [a=1, b=1]
  - interrupt: roll
    by: full-disk
  - append: [c=1]
  - retain
  - recover
  - append: [d=1]
  - roll
  - retain
  - expect: {offsets: [0, 1, 2, 3]}
