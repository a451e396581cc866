title: retention.bytes=-1 is no limit
about: Taken as a number, it makes every log too large.
guarantees: [retention-respected]
config:
  cleanup.policy: delete
  retention.bytes: -1
steps:
  - append: [a=1, b=1]
  - settle
  - append: [c=1]
  - settle
  - expect: {offsets: [0, 1, 2]}
