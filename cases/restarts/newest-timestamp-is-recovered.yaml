title: After a crash a segment is as young as before
about: Its newest record is in the middle, so neither the first nor the last batch gives its age.
guarantees: [retention-respected]
config:
  cleanup.policy: delete
  retention.ms: 1h
steps:
  - append: [{key: a, value: 1, at: -3h}, b=1, {key: c, value: 1, at: -3h}]
  - restart: crash
  - settle
  - restart
  - settle
  - expect: {present: [1, 2]}
  - exact: {offsets: [0, 1, 2]}
