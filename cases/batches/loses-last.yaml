title: A batch loses its last record
about: A read from that offset finds a batch with nothing left for it, and must go on to the next.
guarantees: [offsets-preserved, reads-consistent, superseded-removed]
config:
  cleanup.policy: compact
steps:
  - batch: [a=1, b=1, c=1]
  - append: [c=2]
  - settle
  - expect: {offsets: [0, 1, 3]}
  - expect: {from: 2, offsets: [3]}
