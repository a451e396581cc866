title: Only segments wholly below the start offset are freed
about: They go at the next retention check, and not one offset sooner.
guarantees: [prefix-only, expired-removed]
config:
  cleanup.policy: delete
steps:
  - append: [a=1, b=1]
  - roll
  - append: [c=1, d=1]
  - roll
  - append: [e=1]
  - delete-records: 3
  - exact: {offsets: [3, 4], segments: [0, 2, 4]}
  - retain
  - exact: {start: 3, segments: [2, 4]}
  - delete-records: 4
  - settle
  - expect: {offsets: [4], start: 4}
  - exact: {segments: [4, 5]}
