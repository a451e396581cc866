title: A compacted log refuses a record without a key
about: >-
  The refusal spends no offset, whether the log is empty or not, and whether the value is text,
  empty or null.
guarantees: [keyless-rejected, offsets-preserved]
config:
  cleanup.policy: compact
steps:
  - append: [null=1]
    error: invalid-record
  - append: [a=1]
  - append: [null=2, "null=", null=null]
    error: invalid-record
  - append: [b=1]
  - expect: {offsets: [0, 1], end: 2}
