title: An aborted transaction is cleaned away in stages, and never shows
about: At no stage, from its data to its header to its marker, may the committed value be displaced.
guarantees: [transactions-isolated, no-resurrection]
config:
  cleanup.policy: compact
  delete.retention.ms: 1h
steps:
  - append: [a=good]
  - append: [a=bad, b=bad]
    txn: t
  - abort: t
  - append: [z=1]
  - settle
  - exact: {sizes: [282, 0]}
  - advance: 2d
  - settle
  - advance: 2h
  - settle
  - expect: {isolation: committed, offsets: [0, 4]}
  - exact: {sizes: [143, 0]}
