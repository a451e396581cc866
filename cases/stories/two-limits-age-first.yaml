title: In a quiet log, the age limit deletes long before the size limit
about: >-
  The same three days or 50 KiB, with small writes. The log never nears its size limit, and the
  first hours go on the fourth day.
guarantees: [expired-removed, retention-respected, prefix-only]
config:
  cleanup.policy: delete
  retention.ms: 3d
  retention.bytes: 50KiB
steps:
  - repeat:
      times: 3
      steps:
        - append: ["hour-{i}=quiet"]
        - roll
        - advance: 1h
  - retain
  - expect: {offsets: [0, 1, 2]}
  - advance: 4d
  - append: [today=quiet]
  - settle
  - expect: {absent: [0, 1], present: [3]}
  - exact: {offsets: [3], start: 3}
