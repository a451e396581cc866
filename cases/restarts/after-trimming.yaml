title: The start offset survives a restart
about: >-
  It lies inside a segment, so the trimmed records are still in storage and the first base offset is
  not it.
guarantees: [no-resurrection, offsets-preserved, prefix-only]
config:
  cleanup.policy: delete
steps:
  - batch: [a=1, b=1, c=1, d=1]
  - delete-records: 1
  - restart
  - exact: {offsets: [1, 2, 3], start: 1}
  - delete-records: 3
  - restart: crash
  - settle
  - expect: {offsets: [3], start: 3}
