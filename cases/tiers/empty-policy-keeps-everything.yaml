title: An empty cleanup.policy keeps everything on a tiered log too
about: In Kafka 4.4.0, the remote tier's retention does not look at the policy.
guarantees: [retention-respected]
config: {cleanup.policy: [], remote.storage.enable: true, retention.ms: 1h}
steps:
  - append: [{key: a, value: 1, at: -2h}]
  - settle
  - expect: {offsets: [0]}
