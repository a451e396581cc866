title: A tombstone in the active segment never expires
about: However long it has waited, it and the value before it stay until the segment is closed.
guarantees: [active-untouched, tombstone-visible]
config:
  cleanup.policy: compact
  delete.retention.ms: 1h
steps:
  - append: [a=1, a=null, b=null]
  - clean: force
  - advance: 3h
  - clean: force
  - exact: {offsets: [0, 1, 2]}
