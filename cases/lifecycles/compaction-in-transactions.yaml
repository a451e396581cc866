title: Committed records are compacted like plain ones
about: A transaction that stays open at the end holds back nothing before its segment.
guarantees: [transactions-isolated, latest-survives, tombstone-visible, tombstone-expires, records-intact]
config:
  cleanup.policy: compact
  delete.retention.ms: 1h
steps:
  - append: &records
      - {key: e, value: 1, headers: {n: 0}}
      - {key: a, value: 1, headers: {n: 1}}
      - {key: b, value: 1, headers: {n: 2}}
      - {key: a, value: 2, headers: {n: 3}}
      - {key: b, value: null, headers: {n: 4}}
      - {key: c, value: 1, headers: {n: 5}}
      - {key: c, value: 2, headers: {n: 6}}
    txn: first
  - commit: first
  - settle
  - batch: *records
    txn: second
  - commit: second
  - clean: force
  - settle
  - append: [a=3, e=null]
    txn: open
  - advance: 40m
  - settle
  - advance: 40m
  - settle
  - expect: {isolation: committed, offsets: [8, 11, 14]}
