title: A raised retention.ms saves records that are already there
about: >-
  A deadline fixed at the append, or when the segment closed, would still take them. So would a
  limit raised to -1.
guarantees: [retention-respected]
config:
  cleanup.policy: delete
  retention.ms: 2h
steps:
  - append: [a=1]
  - settle
  - configure: {retention.ms: 5h}
  - advance: 3h
  - settle
  - expect: {offsets: [0]}
  - configure: {retention.ms: -1}
  - advance: 3h
  - settle
  - expect: {offsets: [0]}
