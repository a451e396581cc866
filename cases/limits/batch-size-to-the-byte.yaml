title: max.message.bytes, to the byte
about: A batch of exactly the limit is stored. One byte more is refused, and spends no offset.
guarantees: [records-intact, offsets-preserved]
config:
  cleanup.policy: delete
  max.message.bytes: 1000
steps:
  - append: [{key: a, value: {size: 929}}]
  - append: [{key: b, value: {size: 930}}]
    error: invalid-record
  - append: [c=1]
  - exact: {offsets: [0, 1], sizes: [1070]}
