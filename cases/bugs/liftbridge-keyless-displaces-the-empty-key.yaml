title: A keyless record does not supersede the empty key's value
about: >-
  Liftbridge and klevdb have both taken the two for one key. Keyless records get into a compacted
  log only from an earlier policy.
guarantees: [latest-survives]
config:
  cleanup.policy: delete
steps:
  - append: ["=kept", null=other, z=1]
  - configure: {cleanup.policy: compact}
  - settle
  - expect: {state: {"": kept, z: 1}}
  - exact: {offsets: [0, 2]}
