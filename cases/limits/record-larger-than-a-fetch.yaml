title: A record that is larger than a fetch is still served
about: >-
  Kafka always returns the first batch, whatever its size. Tansu has never served such a record.
guarantees: [latest-survives]
config: {cleanup.policy: compact, max.message.bytes: 2000000}
steps:
  - append: [{key: a, value: {size: 1500000, pad: random}}]
