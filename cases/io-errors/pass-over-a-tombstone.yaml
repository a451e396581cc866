title: A deleted key stays deleted when a file call fails during a pass
about: >-
  The segments are too large to merge. If the one with the value is skipped or cannot be replaced,
  the tombstone must stay.
guarantees: [no-resurrection, tombstone-visible]
config:
  cleanup.policy: compact
  segment.bytes: 1KiB
steps:
  - append: [a=1, {key: x, value: {size: 500}}]
  - roll
  - append: [a=null, {key: y, value: {size: 500}}]
  - roll
  - interrupt: {clean: force}
    by: error
  - advance: 2d
  - clean: force
  - recover
  - expect: {present: [1, 3]}
