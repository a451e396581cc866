title: Rewrites keep the time of the append
about: The time that the caller sent must not come back when a batch is rebuilt.
guarantees: [latest-survives, tombstone-visible, tombstone-expires, records-intact]
config:
  cleanup.policy: compact
  delete.retention.ms: 1h
  message.timestamp.type: LogAppendTime
steps:
  - append: &records
      - {key: e, value: 1, at: -3h, headers: {n: 0}}
      - {key: a, value: 1, at: -3h, headers: {n: 1}}
      - {key: b, value: 1, at: -3h, headers: {n: 2}}
      - {key: a, value: 2, at: -3h, headers: {n: 3}}
      - {key: b, value: null, at: -3h, headers: {n: 4}}
      - {key: c, value: 1, at: -3h, headers: {n: 5}}
      - {key: c, value: 2, at: -3h, headers: {n: 6}}
  - settle
  - batch: *records
  - clean: force
  - settle
  - advance: 40m
  - settle
  - advance: 40m
  - settle
  - expect: {offsets: [7, 10, 13]}
