title: A header with a null value is stored, and reading it panics
steps:
  - append: [{key: a, value: 1, headers: {h: null}}]
