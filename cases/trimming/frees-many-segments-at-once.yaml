title: One check deletes every segment below the start
about: No limit is passed, so the start offset alone is the reason.
guarantees: [prefix-only]
config:
  cleanup.policy: delete
  segment.bytes: 100
steps:
  - append: [a=1, b=1, c=1, d=1, e=1]
  - delete-records: 3
  - retain
  - expect: {offsets: [3, 4]}
  - exact: {segments: [3, 4]}
