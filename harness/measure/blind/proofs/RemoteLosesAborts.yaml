config: {remote.storage.enable: true, local.retention.ms: 1h}
steps:
  - append: ["a=1"]
    txn: t
  - abort: t
  - roll
  - copy
  - advance: 2h
  - retain
  - restart
