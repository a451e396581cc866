title: A lone header with a null value is read back
about: Liftbridge stored it, and panicked on reading it.
guarantees: [records-intact]
steps:
  - append: [{key: a, value: 1, headers: {h: null}}]
  - expect: {offsets: [0]}
