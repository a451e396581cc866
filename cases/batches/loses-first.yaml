title: A batch loses its first record
about: The others must not slide down to the batch's base offset.
guarantees: [offsets-preserved, records-intact, reads-consistent, superseded-removed]
config:
  cleanup.policy: compact
steps:
  - batch: [a=1, b=1, c=1]
  - append: [a=2]
  - settle
  - expect: {offsets: [1, 2, 3]}
  - exact: {sizes: [149, 0]}
