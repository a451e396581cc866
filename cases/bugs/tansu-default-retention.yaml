title: Retention applies when retention.ms is left at its default
about: Before its commit 93e8289, Tansu deleted nothing unless the setting was given.
guarantees: [expired-removed]
config:
  cleanup.policy: delete
steps:
  - append: [{key: a, value: 1, at: -8d}]
  - settle
  - expect: {offsets: []}
