title: A read that begins inside a batch leaves out the records before it
about: It does not go back to the batch's base, nor skip to the next batch.
guarantees: [reads-consistent]
config:
  cleanup.policy: delete
steps:
  - batch: [a=1, b=1, c=1, d=1]
  - batch: [e=1, f=1]
  - expect: {from: 2, offsets: [2, 3, 4, 5]}
  - expect: {from: 5, offsets: [5]}
