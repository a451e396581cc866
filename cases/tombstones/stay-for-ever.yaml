title: The longest possible stay does not wrap round
about: Now plus 2^63-1 overflows into the past.
guarantees: [tombstone-visible]
config:
  cleanup.policy: compact
  delete.retention.ms: 9223372036854775807
steps:
  - append: [a=1, a=null, b=1]
  - settle
  - advance: 30d
  - settle
  - expect: {present: [1, 2]}
  - exact: {offsets: [1, 2]}
