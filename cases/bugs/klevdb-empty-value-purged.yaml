title: An empty value is not purged as a tombstone
about: klevdb has read it back as null, and then removed it with the deletes.
guarantees: [latest-survives, records-intact]
config:
  cleanup.policy: compact
  delete.retention.ms: 1h
steps:
  - append: [k=, z=1]
  - settle
  - advance: 2h
  - settle
  - expect: {state: {k: "", z: 1}}
