title: A trim by size takes a message that fits
about: With the first segment gone, klevdb's log holds 124 bytes. It removes b all the same.
guarantees: [retention-respected]
config:
  retention.bytes: 130
steps:
  - append: [a=1]
  - roll
  - append: [b=1, c=1]
  - retain
