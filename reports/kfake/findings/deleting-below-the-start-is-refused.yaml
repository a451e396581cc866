title: DeleteRecords below the start is refused, where Kafka does nothing
guarantees: [prefix-only]
steps:
  - append: [a=1]
  - delete-records: 1
  - delete-records: 0
