title: A log that was never written restarts empty
about: Recovery has no last record to go by.
guarantees: [offsets-preserved]
config:
  cleanup.policy: compact
steps:
  - restart
  - restart: crash
  - append: [a=1]
  - expect: {offsets: [0], start: 0}
