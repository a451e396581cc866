title: A tombstone expires far from the value that it deletes
about: >-
  The value lies in a segment that was cleaned before and cannot be merged. If only the tombstone's
  segment is rewritten, the key comes back.
guarantees: [no-resurrection, tombstone-visible, tombstone-expires]
config:
  cleanup.policy: compact
  delete.retention.ms: 1h
  segment.bytes: 2000
steps:
  - append: [a=1, {key: b, value: {size: 1200}}]
  - settle
  - append: [{key: c, value: {size: 1200}}, a=null]
  - settle
  - exact: {offsets: [1, 2, 3], segments: [0, 2, 4]}
  - advance: 2h
  - settle
  - expect: {offsets: [1, 2]}
