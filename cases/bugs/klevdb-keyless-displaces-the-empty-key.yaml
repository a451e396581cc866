title: A keyless record that should have been refused does not cost the empty key its value
about: >-
  klevdb and Liftbridge accept it, and then take the two for one key. This needs no change of
  policy.
guarantees: [keyless-rejected, latest-survives]
config:
  cleanup.policy: compact
steps:
  - append: ["=kept"]
  - append: [null=other]
    error: invalid-record
  - append: [z=1]
  - settle
  - expect: {state: {"": kept, z: 1}}
