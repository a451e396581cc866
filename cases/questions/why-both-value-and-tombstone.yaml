title: Why do I read both a value and its tombstone?
about: The tombstone's segment is closed, but it is too small a share of the log to start a pass.
guarantees: [tombstone-visible, latest-survives]
config: {cleanup.policy: compact}
steps:
  - append: [a=1, b=1, c=1]
  - roll
  - clean
  - append: [b=null]
  - roll
  - clean
  - expect: {state: {a: 1, c: 1}, present: [3]}
  - exact: {offsets: [0, 1, 2, 3]}
