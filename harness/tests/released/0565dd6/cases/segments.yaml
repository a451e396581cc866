config: {cleanup.policy: [compact, delete], segment.bytes: 1KiB}
steps:
  - {append: [a=1], txn: t}
  - commit: t
  - roll
  - restart
  - configure: {retention.bytes: 1MiB}
  - append: [b=2]
  - delete-records: 2
  - restart: crash
  - retain
  - exact: {start: 2, segments: [2], sizes: [70]}
