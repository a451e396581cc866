title: A log with no policy can be trimmed
about: It is the only way that anything leaves such a log.
guarantees: [expired-removed, prefix-only]
config:
  cleanup.policy: []
steps:
  - append: [a=1, b=1]
  - settle
  - append: [c=1]
  - delete-records: 2
  - settle
  - expect: {offsets: [2], start: 2}
  - exact: {segments: [2, 3]}
