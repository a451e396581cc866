title: The end offset survives the loss of the last batch
about: >-
  In KAFKA-17076 a pass dropped the last batch, and with it the only note of where the log ended.
guarantees: [offsets-preserved]
config:
  cleanup.policy: compact
  delete.retention.ms: 1h
steps:
  - append: [a=1, a=null]
  - settle
  - advance: 2h
  - settle
  - restart
  - append: [b=1]
  - expect: {offsets: [2], end: 3}
  - append: [b=null]
  - settle
  - advance: 2h
  - settle
  - restart: crash
  - append: [c=1]
  - expect: {offsets: [4], end: 5}
