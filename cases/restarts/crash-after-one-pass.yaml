title: A crash straight after a pass does not undo it
about: No later pass has replaced its output, so recovery finds the traces of this one.
guarantees: [no-resurrection]
config:
  cleanup.policy: compact
  segment.bytes: 210
steps:
  - append: [a=1, b=1, a=2, b=null, c=1, c=2, d=1]
  - clean
  - restart: crash
  - exact: {offsets: [2, 3, 5, 6]}
  - append: [a=3, d=2, e=1]
  - clean: force
  - restart
  - exact: {offsets: [3, 5, 7, 8, 9]}
