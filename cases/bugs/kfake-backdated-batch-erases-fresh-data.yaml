title: One backdated batch does not take the fresh data before it
about: kfake has deleted everything up to the last expired batch that it could find.
guarantees: [retention-respected, prefix-only]
config:
  cleanup.policy: delete
  retention.ms: 1h
steps:
  - append: [a=1, {key: b, value: 1, at: -2h}, c=1]
  - settle
  - expect: {offsets: [0, 1, 2]}
