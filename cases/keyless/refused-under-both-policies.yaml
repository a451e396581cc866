title: compact,delete refuses keyless records too
about: The test is whether the policy includes compact, not whether it equals it.
guarantees: [keyless-rejected]
config:
  cleanup.policy: [compact, delete]
steps:
  - batch: [a=1, null=1]
    error: invalid-record
  - expect: {offsets: [], end: 0}
