title: A pass is killed where a page of its copy ends
about: Recovery must not take a copy that is not empty for one that is whole.
guarantees: [latest-survives]
config:
  cleanup.policy: compact
steps:
  - append: [a=1, {key: b, value: {size: 5000}}, {key: c, value: {size: 5000}}, a=2]
  - roll
  - interrupt: {clean: force}
  - append: [d=1]
  - recover
  - expect: {present: [1, 2, 3, 4]}
