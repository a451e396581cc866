title: Power fails after recovery has finished a killed pass
about: The copy that recovery finds may be whole in the page cache, and not yet on the disk.
guarantees: [latest-survives]
config:
  cleanup.policy: compact
steps:
  - append: [a=1, b=1]
  - roll
  - append: [a=2, c=1]
  - roll
  - flush
  - interrupt: {clean: force}
  - flush
  - recover: power
  - expect: {state: {a: 2, b: 1, c: 1}}
