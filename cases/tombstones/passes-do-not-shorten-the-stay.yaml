title: A tombstone's stay is a time, not a number of passes
about: Many passes run while no time goes by.
guarantees: [tombstone-visible]
config:
  cleanup.policy: compact
steps:
  - append: [a=1, a=null]
  - settle
  - append: [b=1]
  - settle
  - append: [b=2]
  - settle
  - append: [b=3]
  - settle
  - expect: {offsets: [1, 4]}
