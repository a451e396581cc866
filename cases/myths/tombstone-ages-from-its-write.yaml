title: "Myth: a tombstone goes delete.retention.ms after it was written"
about: >-
  Its time starts with the first pass that sees it, here ten days late. When that time is up, it
  takes another pass to remove it.
guarantees: [tombstone-visible]
config:
  cleanup.policy: compact
  delete.retention.ms: 1d
steps:
  - append: [k=1, k=null]
  - roll
  - advance: 10d
  - clean
  - exact: {offsets: [1]}
  - advance: 12h
  - clean: force
  - exact: {offsets: [1]}
  - advance: 1d
  - exact: {offsets: [1]}
  - clean: force
  - expect: {state: {}}
  - exact: {offsets: []}
