title: A header with a null value is stored, and reading it panics
guarantees: [records-intact]
steps:
  - append: [{key: a, value: 1, headers: {h: null}}]
