title: Long keys count to their last byte
about: >-
  Each pair agrees until one key ends, past what a length of 8 bits can hold. Long keys must still
  supersede their own earlier records.
guarantees: [latest-survives, superseded-removed, records-intact]
config:
  cleanup.policy: compact
steps:
  - append:
      - {key: {size: 256}, value: 1}
      - {key: {size: 257}, value: 2}
      - {key: {size: 1}, value: 3}
      - {key: {size: 2000}, value: 4}
      - {key: {size: 2001}, value: 5}
      - {key: {size: 2000}, value: 6}
  - settle
  - expect: {offsets: [0, 1, 2, 4, 5]}
