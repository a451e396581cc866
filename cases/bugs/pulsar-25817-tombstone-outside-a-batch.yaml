title: A tombstone counts alone and in a batch alike
about: >-
  Before Pulsar's pull request 25817, one of the two paths did not see a null value as a delete.
guarantees: [tombstone-expires, superseded-removed]
config:
  cleanup.policy: compact
  delete.retention.ms: 1h
steps:
  - append: [a=1, a=null]
  - batch: [b=1, b=null]
  - settle
  - expect: {offsets: [1, 3]}
  - advance: 2h
  - settle
  - expect: {offsets: []}
