title: A flushed value does not give way to one in the active segment
about: A cleaner that takes keys from the active segment must sync it first.
guarantees: [latest-survives]
config:
  cleanup.policy: compact
steps:
  - append: [a=1, b=1, c=1, c=2]
  - roll
  - flush
  - append: [a=2, b=null]
  - clean: force
  - recover: power
  - append: [d=1]
  - roll
  - clean: force
  - flush
  - recover: power
  - expect: {present: [3, 6]}
