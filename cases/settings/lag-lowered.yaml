title: A lowered minimum lag releases records at once
about: They were written under the longer one.
guarantees: [superseded-removed]
config:
  cleanup.policy: compact
  min.compaction.lag.ms: 10h
steps:
  - append: [a=1, a=2]
  - settle
  - expect: {offsets: [0, 1]}
  - configure: {min.compaction.lag.ms: 0}
  - settle
  - expect: {offsets: [1]}
