title: An aborted compressed batch displaces nothing
about: The transaction's flag and producer are in the header, outside the compressed records.
guarantees: [transactions-isolated, latest-survives]
config:
  cleanup.policy: compact
  compression.type: lz4
steps:
  - batch: [a=1, b=1]
    txn: kept
  - commit: kept
  - batch: [a=2, b=null]
    txn: lost
    codec: gzip
  - abort: lost
  - settle
  - expect: {isolation: committed, offsets: [0, 1]}
  - exact: {codecs: [lz4], markers: [2, 5], empty: [3]}
