title: The rule follows the policy in force
about: >-
  Turning compaction on begins the refusals at once, and turning it off ends them. Kafka's cleaner
  drops keyless records from before.
guarantees: [keyless-rejected, latest-survives]
config:
  cleanup.policy: delete
steps:
  - append: [null=1, a=1]
  - configure: {cleanup.policy: compact}
  - append: [null=2]
    error: invalid-record
  - settle
  - exact: {offsets: [1]}
  - configure: {cleanup.policy: delete}
  - append: [null=3]
  - expect: {present: [1, 2]}
