title: "Myth: any segment that is old enough is deleted"
about: Retention stops at the first segment that it must keep, however old the ones behind it are.
guarantees: [prefix-only, retention-respected]
config:
  retention.ms: 1d
steps:
  - append: [fresh=1]
  - roll
  - append: [{key: backdated, value: 1, at: -30d}]
  - settle
  - expect: {offsets: [0, 1]}
