title: One check applies the size limit, and then the age limit
about: >-
  Size takes the young first segment, which uncovers an expired one. In the other order that would
  stay.
guarantees: [size-bounded, expired-removed]
config:
  cleanup.policy: delete
  retention.ms: 1h
  retention.bytes: 140
steps:
  - append: [a=1]
  - roll
  - append: [{key: b, value: 1, at: -2h}]
  - roll
  - append: [c=1]
  - retain
  - exact: {offsets: [2], start: 2}
