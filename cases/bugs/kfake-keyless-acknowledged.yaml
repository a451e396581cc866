title: A keyless record is refused, not acknowledged and then dropped
about: kfake has told the producer that it was stored, and lost it at the next pass.
guarantees: [keyless-rejected]
config:
  cleanup.policy: compact
steps:
  - append: [null=v]
    error: invalid-record
  - append: [z=1]
  - settle
  - expect: {state: {z: 1}}
