title: "Myth: a compacted log takes records without a key"
about: It refuses them, together with the rest of their batch, and spends no offset on them.
guarantees: [keyless-rejected]
config:
  cleanup.policy: compact
steps:
  - append: [a=1]
  - batch: [b=1, null=1, c=1]
    error: invalid-record
  - append: [d=1]
  - expect: {offsets: [0, 1], state: {a: 1, d: 1}}
