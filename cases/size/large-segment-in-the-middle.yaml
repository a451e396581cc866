title: Size retention goes by age, not by which segment is largest
about: >-
  Dropping the large segment alone would meet the limit and leave a hole. Dropping all would go too
  far.
guarantees: [prefix-only, size-bounded, retention-respected]
config:
  cleanup.policy: delete
  retention.bytes: 1000
steps:
  - append: [a=1]
  - roll
  - append: [{key: b, value: {size: 2929}}]
  - roll
  - append: [{key: c, value: {size: 929}}]
  - roll
  - append: [d=1]
  - settle
  - expect: {present: [3]}
  - exact: {offsets: [2, 3], start: 2}
