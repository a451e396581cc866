title: retention.ms=-1 keeps a fresh record
about: >-
  Tansu has taken -1 for an age that every record has passed. The record from the future keeps its
  log from being empty, which shows other bugs.
guarantees: [retention-respected]
config: {cleanup.policy: delete, retention.ms: -1}
steps:
  - append: [a=1, {key: b, value: 1, at: 30m}]
  - settle
  - repeat: {times: 5, steps: [retain]}
  - expect: {offsets: [0, 1]}
