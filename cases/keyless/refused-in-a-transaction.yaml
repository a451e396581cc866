title: A transaction's batch needs keys too
about: >-
  The refused batch leaves nothing behind, and the transaction can still commit what it had written.
guarantees: [keyless-rejected, transactions-isolated]
config:
  cleanup.policy: compact
steps:
  - append: [a=1]
    txn: t
  - batch: [b=1, null=1]
    txn: t
    error: invalid-record
  - commit: t
  - expect: {isolation: committed, offsets: [0]}
