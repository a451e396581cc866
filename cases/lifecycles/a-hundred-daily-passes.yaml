title: The cleaner and retention still work after a hundred days
about: A worker that leaks something with each pass stops in the end, long after a short test is over.
guarantees: [superseded-removed, tombstone-expires, expired-removed, latest-survives]
config:
  cleanup.policy: compact,delete
  retention.ms: 60h
  delete.retention.ms: 12h
steps:
  - repeat:
      times: 100
      steps:
        - append: ["day-{i}=1", "day-{i}=2"]
        - advance: 1d
        - roll
        - retain
        - clean: force
  - append: [kept=1, kept=2, deleted=null]
  - settle
  - expect: {present: [201, 202], absent: [200]}
  - advance: 1d
  - settle
  - expect: {present: [201], absent: [202]}
  - advance: 3d
  - settle
  - expect: {offsets: []}
