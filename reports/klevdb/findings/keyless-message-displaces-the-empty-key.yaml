title: No key and the empty key count as one key
about: Kafka takes keyless records only before compaction is switched on, hence the configure step.
guarantees: [records-intact, latest-survives]
steps:
  - append: ["=kept", null=other]
  - configure: {cleanup.policy: compact}
  - clean
