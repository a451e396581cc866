title: A merged segment does not keep its first part's age
about: Retention would then delete a young latest value along with the old one.
guarantees: [retention-respected, latest-survives]
config:
  cleanup.policy: [compact, delete]
  retention.ms: 3h
steps:
  - append: [a=1]
  - settle
  - advance: 2h
  - append: [b=1]
  - settle
  - advance: 2h
  - settle
  - expect: {present: [1]}
  - exact: {offsets: [0, 1], segments: [0, 2]}
