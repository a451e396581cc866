title: With no time limit, a record stamped ten years ago stays
about: It takes no waiting to show that -1 is neither 0 nor the default.
guarantees: [retention-respected]
config:
  cleanup.policy: delete
  retention.ms: -1
steps:
  - append: [{key: a, value: 1, at: -3650d}]
  - settle
  - expect: {offsets: [0]}
