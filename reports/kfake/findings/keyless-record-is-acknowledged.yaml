title: A compacted topic acknowledges a record with no key
guarantees: [keyless-rejected]
config:
  cleanup.policy: compact
steps:
  - append: [null=v]
    error: invalid-record
