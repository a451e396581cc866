config: {cleanup.policy: compact}
steps:
  - append: [null=1]
    error: invalid-record
