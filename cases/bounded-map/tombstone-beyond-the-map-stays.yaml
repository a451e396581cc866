title: A tombstone beyond the map stays, even past its deadline
about: Its value is not mapped yet either, so dropping the tombstone would bring the key back.
guarantees: [no-resurrection, tombstone-visible]
config:
  cleanup.policy: compact
  delete.retention.ms: 1h
  min.cleanable.dirty.ratio: 0
  retcon.dedupe.keys: 1
steps:
  - append: [a=1, b=1, c=1, d=1, d=null]
  - roll
  - clean
  - advance: 2h
  - clean
  - expect: {state: {a: 1, b: 1, c: 1}}
  - exact: {offsets: [0, 1, 2, 3, 4]}
