title: With delete.retention.ms=0 a tombstone goes at the next chance
about: >-
  Zero is not a missing setting, nor for ever. The value must never be left behind without its
  tombstone.
guarantees: [tombstone-expires, no-resurrection]
config:
  cleanup.policy: compact
  delete.retention.ms: 0
steps:
  - append: [a=1, b=1, a=null]
  - settle
  - expect: {state: {b: 1}}
  - exact: {offsets: [1]}
  - advance: 1s
  - settle
  - expect: {offsets: [1]}
