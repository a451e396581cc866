title: "Myth: a compacted log obeys retention.ms"
about: The retention limits apply only if the policy includes delete.
guarantees: [retention-respected, latest-survives]
config:
  cleanup.policy: compact
  retention.ms: 1h
steps:
  - append: [a=1, b=1]
  - settle
  - advance: 1d
  - settle
  - expect: {offsets: [0, 1]}
