title: delete,compact is the same policy as compact,delete
about: The policy is a set of words, not one of a few fixed texts.
guarantees: [superseded-removed, expired-removed, keyless-rejected]
config:
  cleanup.policy: [delete, compact]
  retention.ms: 1h
steps:
  - append: [null=1]
    error: invalid-record
  - append: [a=1, a=2]
  - settle
  - expect: {offsets: [1]}
  - advance: 2h
  - settle
  - exact: {offsets: [], start: 2}
