title: A log that syncs each append cannot sync one
about: It must not acknowledge the append, unless the next flush syncs it.
guarantees: [records-intact, offsets-preserved]
steps:
  - append: [a=1]
  - interrupt: {append: [b=1]}
    by: error
  - flush
  - recover: power
  - expect: {present: [0]}
