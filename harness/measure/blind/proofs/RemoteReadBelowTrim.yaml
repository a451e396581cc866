config: {remote.storage.enable: true, local.retention.ms: 1h}
steps:
  - append: ["a=1", "b=1", "c=1"]
  - roll
  - copy
  - advance: 2h
  - retain
  - delete-records: 2
  - probe
