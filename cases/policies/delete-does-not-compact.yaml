title: Under delete alone, duplicates stay
about: Even with every setting of the cleaner at its most eager.
guarantees: [retention-respected]
config:
  cleanup.policy: delete
  min.cleanable.dirty.ratio: 0
  delete.retention.ms: 0
steps:
  - append: [a=1, a=2, a=null, b=1, b=2]
  - settle
  - expect: {offsets: [0, 1, 2, 3, 4]}
