title: A segment is never cleaned in place
about: With nothing to merge, it is tempting to write the survivors over the old file.
guarantees: [latest-survives]
config:
  cleanup.policy: compact
steps:
  - append: [a=1, b=1, b=2, c=1]
  - roll
  - append: [d=1]
  - interrupt: {clean: force}
  - append: [d=2]
  - recover
  - expect: {state: {a: 1, b: 2, c: 1, d: 2}}
