title: By default a tombstone stays for one day
about: A log that knows the setting must also know its default.
guarantees: [tombstone-visible, tombstone-expires]
config:
  cleanup.policy: compact
steps:
  - append: [a=1, a=null, b=1]
  - settle
  - advance: 86399999ms
  - settle
  - expect: {present: [1]}
  - advance: 2ms
  - settle
  - expect: {offsets: [2]}
