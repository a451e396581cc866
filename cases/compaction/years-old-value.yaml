title: A latest value has no age limit
about: >-
  Under compact alone neither the default week of retention nor the default day of a tombstone
  applies to a value.
guarantees: [latest-survives, retention-respected]
config:
  cleanup.policy: compact
steps:
  - append: [a=1, b=1, b=2]
  - settle
  - advance: 800d
  - settle
  - expect: {offsets: [0, 2]}
  - exact: {start: 0}
