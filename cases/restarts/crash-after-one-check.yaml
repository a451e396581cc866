title: A crash straight after a retention check does not undo it
about: Files that are deleted after a delay must not be loaded again.
guarantees: [no-resurrection, offsets-preserved]
config:
  cleanup.policy: delete
  retention.ms: 1h
  segment.bytes: 140
steps:
  - append: [a=1, b=1, c=1, d=1]
  - advance: 2h
  - append: [e=1]
  - retain
  - restart: crash
  - expect: {present: [4], end: 5}
  - exact: {offsets: [4], start: 4}
