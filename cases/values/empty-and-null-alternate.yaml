title: Empty and null supersede each other
about: Whichever came last is what stays, and a rewrite does not turn one into the other.
guarantees: [latest-survives, tombstone-visible, records-intact]
config:
  cleanup.policy: compact
steps:
  - batch: [a=, a=null, b=null, b=, c=1]
  - settle
  - expect: {offsets: [1, 3, 4], state: {b: "", c: 1}}
