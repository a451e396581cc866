title: Why is the tombstone still here?
about: Its time is up, but only a pass can remove it, and only new data starts a pass.
guarantees: [tombstone-visible, latest-survives]
config: {cleanup.policy: compact, delete.retention.ms: 1h}
steps:
  - append: [a=1, b=1, b=null]
  - roll
  - clean
  - advance: 1d
  - clean
  - expect: {state: {a: 1}}
  - exact: {offsets: [0, 2]}
