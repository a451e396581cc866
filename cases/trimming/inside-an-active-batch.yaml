title: delete-records cuts a batch in the active segment
about: The batch stays in storage whole, but no read may show its first part.
guarantees: [prefix-only, expired-removed, reads-consistent]
config:
  cleanup.policy: delete
steps:
  - batch: [a=1, b=1, c=1]
  - delete-records: 1
  - exact: {offsets: [1, 2], start: 1}
  - settle
  - expect: {offsets: [1, 2], start: 1}
