title: Duplicates in the only segment stay
about: Nothing has rolled, so the cleaner has nothing to work on, forced or not.
guarantees: [active-untouched]
config:
  cleanup.policy: compact
steps:
  - append: [a=1, a=2, b=1, b=null, a=3]
  - clean
  - clean: force
  - expect: {state: {a: 3}}
  - exact: {offsets: [0, 1, 2, 3, 4], segments: [0]}
