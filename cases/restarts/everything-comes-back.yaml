title: A restart changes no record
about: >-
  Closed and active segments are read back from storage, where null and empty, or odd bytes, are
  easily confused.
guarantees: [records-intact, offsets-preserved, order-preserved]
config:
  cleanup.policy: delete
steps:
  - batch: [a=1, b=, c=null, "=2", null=3]
  - settle
  - append: [{key: {hex: 00ff}, value: {hex: 0a00fe}}, a=2]
  - restart
  - expect: {offsets: [0, 1, 2, 3, 4, 5, 6]}
  - append: [d=1]
  - restart: crash
  - append: [e=1]
  - expect: {offsets: [0, 1, 2, 3, 4, 5, 6, 7, 8]}
  - exact: {segments: [0, 5]}
