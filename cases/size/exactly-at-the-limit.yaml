title: A log of exactly retention.bytes loses nothing
about: Neither a floor nor a ceiling is passed at 210 bytes of 210.
guarantees: [retention-respected]
config:
  cleanup.policy: delete
  retention.bytes: 210
steps:
  - append: [a=1]
  - roll
  - append: [b=1]
  - roll
  - append: [c=1]
  - settle
  - exact: {offsets: [0, 1, 2], sizes: [70, 70, 70, 0]}
