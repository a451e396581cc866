title: A flushed value does not give way to one that may be lost
about: >-
  The later value is in a closed segment that was never flushed, and the two are too large to merge.
  If the cleaner replaces the first before the second is on the disk, the key is left with no value.
guarantees: [latest-survives]
config:
  cleanup.policy: compact
  segment.bytes: 1KiB
steps:
  - append: [a=1, b=1, {key: x, value: {size: 500}}]
  - roll
  - flush
  - append: [{key: y, value: {size: 500}}, a=2, b=null]
  - roll
  - interrupt: {clean: force}
    by: power
  - append: [c=1]
  - expect: {present: [2, 6]}
