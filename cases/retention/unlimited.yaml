title: retention.ms=-1 keeps records for ever
about: Taken as a number, -1 makes every record too old. Taken as unset, it gives a week.
guarantees: [retention-respected]
config:
  cleanup.policy: delete
  retention.ms: -1
steps:
  - append: [a=1]
  - settle
  - advance: 3650d
  - append: [b=1]
  - settle
  - expect: {offsets: [0, 1], start: 0}
