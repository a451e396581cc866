title: A marker goes only after its transaction has left no trace
about: >-
  No reader sees these steps, so the sizes tell them: the producer's bare header goes when the
  producer expires, the next pass stamps the marker, and one after its stay removes it.
guarantees: [transactions-isolated, offsets-preserved]
config:
  cleanup.policy: compact
  delete.retention.ms: 1h
steps:
  - append: [a=1]
    txn: t
  - commit: t
  - append: [a=2]
  - roll
  - clean
  - exact: {sizes: [209, 0]}
  - advance: 86399999ms
  - clean: force
  - exact: {sizes: [209, 0]}
  - advance: 1ms
  - clean: force
  - exact: {sizes: [148, 0]}
  - clean: force
  - advance: 3599999ms
  - clean: force
  - exact: {sizes: [151, 0]}
  - advance: 1ms
  - clean: force
  - exact: {sizes: [70, 0]}
  - expect: {isolation: committed, state: {a: 2}, end: 3}
