title: A read goes on past bare headers and markers, from any offset
about: A page that holds no record is not the end of the log.
guarantees: [reads-consistent]
config:
  cleanup.policy: compact
steps:
  - batch: [a=1, b=1]
    producer: p
  - append: [a=2]
    producer: q
  - append: [a=bad]
    txn: t
  - abort: t
  - roll
  - append: [a=3, b=2]
  - settle
  - expect: {from: 0, reset: earliest, present: [5, 6], absent: [0, 1, 2]}
  - expect: {from: 2, reset: earliest, isolation: committed, offsets: [5, 6]}
  - exact: {offsets: [5, 6], empty: [0, 2, 3], markers: [4]}
