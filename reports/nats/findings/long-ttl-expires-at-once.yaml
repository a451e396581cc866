title: A message with a time to live of 250 years goes at once
about: The adapter gives a tombstone its delete.retention.ms as the header Nats-TTL.
guarantees: [tombstone-visible]
config:
  cleanup.policy: compact
  delete.retention.ms: 91250d
steps:
  - append: [a=null]
  - advance: 30d
  - settle
