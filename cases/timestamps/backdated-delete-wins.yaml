title: A tombstone deletes a value that is stamped after it
about: And a value that is stamped before a tombstone still replaces it.
guarantees: [tombstone-visible, no-resurrection, tombstone-expires]
config:
  cleanup.policy: compact
  delete.retention.ms: 1h
steps:
  - append: [a=1, {key: a, value: null, at: -2d}, b=null, {key: b, value: 1, at: -2d}]
  - settle
  - expect: {offsets: [1, 3], state: {b: 1}}
  - advance: 2h
  - settle
  - expect: {offsets: [3]}
