title: A reader that paused after the value still meets the tombstone
about: >-
  It had read up to offset 2. The log is compacted twice while it is away, for less than
  delete.retention.ms.
guarantees: [tombstone-visible, reads-consistent]
config:
  cleanup.policy: compact
  delete.retention.ms: 1d
steps:
  - append: [a=1, b=1]
  - expect: {state: {a: 1, b: 1}}
  - append: [c=1, b=null, c=2]
  - settle
  - advance: 23h
  - append: [d=1]
  - settle
  - expect: {from: 2, offsets: [3, 4, 5]}
