title: A trim inside a segment that is only remote outlasts a clean restart
about: >-
  The start offset is then below every local segment, so nothing on the local disk implies it, and
  the log must have saved it. Kafka once did not (KAFKA-16146).
guarantees: [offsets-preserved, no-resurrection]
config:
  remote.storage.enable: true
  local.retention.ms: 1m
steps:
  - append: [a=1, b=1]
  - advance: 1h
  - settle
  - delete-records: 1
  - restart
  - expect: {start: 1, offsets: [1]}
