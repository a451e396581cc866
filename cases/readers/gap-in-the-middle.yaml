title: A read over a gap gives each record once
about: Tansu has repeated the records after a gap.
guarantees: [order-preserved]
config: {cleanup.policy: compact}
steps:
  - append: [a=1, b=1, b=2, c=1]
  - settle
  - expect: {offsets: [0, 2, 3]}
