config: {remote.storage.enable: true, local.retention.ms: 1h}
steps:
  - append: ["a=1", "b=1"]
  - roll
  - delete-records: 1
  - advance: 2h
  - append: ["c=1"]
  - settle
