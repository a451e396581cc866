title: retention.bytes=0 keeps no closed segment
about: Zero is a limit, not a way to turn it off. Offsets carry on afterwards.
guarantees: [size-bounded, offsets-preserved]
config:
  cleanup.policy: delete
  retention.bytes: 0
steps:
  - append: [a=1]
  - roll
  - append: [b=1]
  - roll
  - append: [c=1]
  - settle
  - expect: {absent: [0]}
  - exact: {offsets: [], start: 3, segments: [3]}
  - append: [d=1]
  - expect: {end: 4}
