title: DeleteRecords below the start is refused, where Kafka does nothing
steps:
  - append: [a=1]
  - delete-records: 1
  - delete-records: 0
