title: A record 2^32 offsets later is the later one
about: In 32 bits, its offset would be the lower of the two.
guarantees: [latest-survives, superseded-removed]
config:
  cleanup.policy: compact
steps:
  - append: [x=1, y=1, z=1, a=1]
  - skip: 2147483647
  - skip: 2147483647
  - append: [a=2]
  - settle
  - expect: {offsets: [0, 1, 2, 4]}
