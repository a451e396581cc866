title: A batch that is too large leaves no trace
about: Each record would fit alone. None is stored, and none supersedes the value that is there.
guarantees: [latest-survives, offsets-preserved]
config:
  cleanup.policy: compact
  max.message.bytes: 1000
steps:
  - append: [a=kept]
  - batch: [a=1, {key: b, value: {size: 520}}, {key: c, value: {size: 520}}]
    error: invalid-record
  - append: [d=1]
  - settle
  - expect: {offsets: [0, 1], state: {a: kept, d: 1}}
