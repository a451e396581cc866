title: An empty value is read back as null, and purged as a delete
guarantees: [records-intact, latest-survives]
config:
  cleanup.policy: compact
steps:
  - append: [a=]
  - advance: 2d
  - clean
