config: {cleanup.policy: compact}
steps:
  - batch: [a=1, null=2]
    error: invalid-record
  - configure: {min.cleanable.dirty.ratio: 2}
    error: invalid-config
  - append: [a=3]
    txn: payment
  - abort: payment
  - expect: {isolation: committed, offsets: []}
