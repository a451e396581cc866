title: Two appends at once get offsets of their own
about: Either may come first.
guarantees: [offsets-preserved]
steps:
  - append: [a=1]
  - overlap: {batch: [b=1, c=1]}
    meanwhile:
      - read: 0
      - append: [d=1]
      - read: 0
  - recover
  - expect: {state: {a: 1, b: 1, c: 1, d: 1}}
