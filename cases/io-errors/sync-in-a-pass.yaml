title: A pass cannot sync its cleaned copy
about: The copy must then not replace the flushed segment.
guarantees: [latest-survives]
config:
  cleanup.policy: compact
steps:
  - append: [a=1, b=1, a=2]
  - roll
  - flush
  - interrupt: {clean: force}
    by: error
  - flush
  - recover: power
  - expect: {state: {a: 2, b: 1}}
