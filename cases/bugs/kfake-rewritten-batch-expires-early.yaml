title: A rewritten batch is as young as its newest record
about: In kfake, a batch that spanned more than 2^31 ms lost that timestamp in a rewrite.
guarantees: [retention-respected, latest-survives]
config:
  cleanup.policy: [compact, delete]
steps:
  - batch: [{key: a, value: 1, at: -30d}, a=2]
  - settle
  - expect: {offsets: [1]}
