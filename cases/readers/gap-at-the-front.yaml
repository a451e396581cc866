title: Compaction of the first records is not retention
about: >-
  Kafka's start offset stays, so a reader at offset 0 is not reset but given the first survivor.
guarantees: [reads-consistent, prefix-only]
config:
  cleanup.policy: compact
steps:
  - append: [a=1, a=2, a=3]
  - settle
  - expect: {from: 0, reset: earliest, offsets: [2]}
  - exact: {start: 0, from: 0, offsets: [2]}
