title: The interview exercise, as every conforming log must finish it
about: >-
  However a log schedules its work, once it has settled the superseded values are gone, and once
  it has settled again after delete.retention.ms so is the tombstone.
guarantees: [superseded-removed, tombstone-expires, tombstone-visible, latest-survives]
config:
  cleanup.policy: compact
  delete.retention.ms: 1d
steps:
  - append: [k1=A, k2=B, k1=C, k2=null, k1=D]
  - settle
  - expect: {offsets: [3, 4], state: {k1: D}}
  - advance: 2d
  - settle
  - expect: {offsets: [4], state: {k1: D}}
