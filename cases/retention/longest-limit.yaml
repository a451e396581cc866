title: The longest possible retention does not wrap round
about: A timestamp plus 2^63-1 overflows, as does this limit in nanoseconds.
guarantees: [retention-respected]
config:
  cleanup.policy: delete
  retention.ms: 9223372036854775807
steps:
  - append: [a=1]
  - settle
  - advance: 30d
  - settle
  - expect: {offsets: [0]}
