title: The log still takes appends after a size limit below its active segment
about: Before its commit d759c55, Liftbridge deleted the only segment and then panicked.
guarantees: [offsets-preserved, prefix-only]
config:
  cleanup.policy: delete
  retention.bytes: 10
steps:
  - append: [a=1, b=1]
  - retain
  - append: [c=1]
  - expect: {end: 3}
  - exact: {offsets: [0, 1, 2]}
