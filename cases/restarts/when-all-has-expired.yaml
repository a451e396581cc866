title: An emptied log remembers its end offset
about: There is no record left to work it out from.
guarantees: [offsets-preserved]
config:
  cleanup.policy: delete
  retention.ms: 1h
steps:
  - append: [a=1, b=1]
  - settle
  - advance: 2h
  - settle
  - restart
  - expect: {offsets: [], start: 2, end: 2}
  - restart: crash
  - append: [c=1]
  - expect: {offsets: [2]}
