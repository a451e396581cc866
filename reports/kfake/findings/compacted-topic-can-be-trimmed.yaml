title: DeleteRecords is accepted on a topic that is only compacted
guarantees: [latest-survives]
config:
  cleanup.policy: compact
steps:
  - append: [a=1]
  - delete-records: 1
    error: policy-violation
