title: A log that only compacts refuses delete-records
about: Its policy promises each key's latest value, so it may not be cut by hand.
guarantees: [retention-respected, latest-survives]
config:
  cleanup.policy: compact
steps:
  - append: [a=1, b=1]
  - delete-records: 1
    error: policy-violation
  - expect: {offsets: [0, 1]}
