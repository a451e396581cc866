title: A message with no key displaces the empty key's value
about: Kafka takes keyless records only before compaction is switched on, hence the configure step.
guarantees: [latest-survives]
steps:
  - append: ["=kept", null=other]
  - configure: {cleanup.policy: compact}
  - settle
