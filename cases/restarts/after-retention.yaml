title: Expired records stay gone after a restart
about: The start offset stays with them.
guarantees: [no-resurrection, offsets-preserved, prefix-only]
config:
  cleanup.policy: delete
  retention.ms: 1h
steps:
  - append: [a=1, b=1]
  - settle
  - advance: 2h
  - append: [c=1]
  - settle
  - restart: crash
  - expect: {offsets: [2], start: 2}
  - restart
  - expect: {from: 1, error: out-of-range}
