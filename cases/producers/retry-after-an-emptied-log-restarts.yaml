title: A retry is recognised after the log was emptied and restarted
about: >-
  On loading a log, Kafka 4.4.0 throws away the producer snapshots that are not above the start
  offset.
guarantees: [retries-deduplicated]
steps:
  - append: [a=1]
    producer: p
  - delete-records: -1
  - restart
  - retry: p
