title: A pass that fails does not mark as clean what it has not cleaned
about: Later passes take keys only from beyond the checkpoint. A forced pass would hide that.
guarantees: [superseded-removed]
config:
  cleanup.policy: compact
steps:
  - append: [a=1, b=1, a=2]
  - roll
  - interrupt: clean
    by: error
  - recover
  - settle: unforced
  - expect: {absent: [0], state: {a: 2, b: 1}}
