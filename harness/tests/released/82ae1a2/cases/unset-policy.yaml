title: Without its cleanup.policy, a compacted log is compacted no more
about: The default is delete, which takes keyless records too.
guarantees: [retention-respected]
config:
  cleanup.policy: compact
steps:
  - append: [a=1, a=2]
  - unset: [cleanup.policy]
  - append: [null=1]
  - settle
  - expect: {offsets: [0, 1, 2]}
