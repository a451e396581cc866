title: A size limit of more than 4 GiB
about: Cut to 32 bits, this limit is ten bytes.
guarantees: [retention-respected]
config:
  cleanup.policy: delete
  retention.bytes: 4294967306
steps:
  - append: [a=1, b=1]
  - settle
  - append: [c=1]
  - settle
  - append: [d=1]
  - settle
  - expect: {offsets: [0, 1, 2, 3]}
