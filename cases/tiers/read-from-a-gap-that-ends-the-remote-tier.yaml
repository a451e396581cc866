title: A read from a gap that ends the remote tier goes on in the local tier
about: >-
  Kafka 4.4.0 looks only for the next remote segment, so a consumer stalls until another segment is
  copied.
guarantees: [reads-consistent]
config: {cleanup.policy: compact, segment.bytes: 150}
steps:
  - append: [{key: a, value: 11111111, at: -2h}, {key: b, value: 1, at: -2h}]
  - append: [b=22222222]
  - settle
  - configure:
      cleanup.policy: delete
      remote.storage.enable: true
      local.retention.ms: 1h
      remote.copy.lag.ms: 1h
  - settle
  - expect: {local-start: 2}
  - expect: {from: 1, offsets: [2]}
