title: A deleted key stays deleted when power fails
about: >-
  Either pass may be undone. If the removal of the tombstone lasts and that of its value does not,
  the key comes back.
guarantees: [no-resurrection, tombstone-visible]
config:
  cleanup.policy: compact
  segment.bytes: 1KiB
steps:
  - append: [a=1, {key: x, value: {size: 500}}]
  - roll
  - append: [a=null, {key: y, value: {size: 500}}]
  - roll
  - flush
  - clean: force
  - advance: 2d
  - interrupt: {clean: force}
    by: power
  - append: [b=1]
  - expect: {present: [1, 3, 4]}
