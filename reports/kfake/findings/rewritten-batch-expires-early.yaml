title: A batch that spans over 24.8 days loses its newest timestamp in a rewrite
guarantees: [retention-respected, latest-survives]
config:
  cleanup.policy: [compact, delete]
steps:
  - batch: [{key: a, value: 1, at: -30d}, a=2]
  - settle
