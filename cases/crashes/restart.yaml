title: A restart that is killed loses nothing
about: A mark of a clean shutdown must be written last, and removed first.
guarantees: [records-intact, offsets-preserved]
steps:
  - append: [a=1]
  - roll
  - append: [b=1]
  - interrupt: restart
  - append: [c=1]
  - retain
  - restart
  - expect: {offsets: [0, 1, 2]}
