title: Retention applies to a topic that is only compacted
guarantees: [retention-respected, latest-survives]
config:
  cleanup.policy: compact
steps:
  - append: [{key: k, value: v, at: -8d}]
