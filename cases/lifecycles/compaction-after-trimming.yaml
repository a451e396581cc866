title: Compaction keeps its rules when the start is inside a segment
about: A rewrite of that segment must neither bring the trimmed records back nor miscount the rest.
guarantees: [prefix-only, latest-survives, tombstone-visible, tombstone-expires, records-intact]
config:
  cleanup.policy: [compact, delete]
  delete.retention.ms: 1h
steps:
  - batch: [a=0, y=0, z=0]
  - delete-records: 2
  - append: &records
      - {key: e, value: 1, headers: {n: 0}}
      - {key: a, value: 1, headers: {n: 1}}
      - {key: b, value: 1, headers: {n: 2}}
      - {key: a, value: 2, headers: {n: 3}}
      - {key: b, value: null, headers: {n: 4}}
      - {key: c, value: 1, headers: {n: 5}}
      - {key: c, value: 2, headers: {n: 6}}
  - settle
  - batch: *records
  - clean: force
  - settle
  - advance: 40m
  - settle
  - advance: 40m
  - settle
  - expect: {offsets: [2, 10, 13, 16]}
