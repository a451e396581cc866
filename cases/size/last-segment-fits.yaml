title: A size limit takes no record once the rest fits
about: With the first segment gone, klevdb holds 124 bytes, and has removed b all the same.
guarantees: [retention-respected]
config:
  retention.bytes: 130
steps:
  - append: [a=1]
  - roll
  - append: [b=1, c=1]
  - retain
