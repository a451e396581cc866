title: Backdated, future and missing timestamps change nothing in compaction
about: Without a lag, only offsets decide what stays, and a tombstone needs no timestamp to expire.
guarantees: [latest-survives, tombstone-visible, tombstone-expires, records-intact]
config:
  cleanup.policy: compact
  delete.retention.ms: 1h
steps:
  - append: &records
      - {key: e, value: 1, at: 10m, headers: {n: 0}}
      - {key: a, value: 1, timestamp: none, headers: {n: 1}}
      - {key: b, value: 1, at: -3h, headers: {n: 2}}
      - {key: a, value: 2, timestamp: none, headers: {n: 3}}
      - {key: b, value: null, timestamp: none, headers: {n: 4}}
      - {key: c, value: 1, at: 10m, headers: {n: 5}}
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
