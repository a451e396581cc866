title: A raised retention.bytes lets the log grow
about: The old limit must not live on in a copy, whether the new one is larger or unlimited.
guarantees: [retention-respected]
config:
  cleanup.policy: delete
  retention.bytes: 1000
  segment.bytes: 2000
steps:
  - configure: {retention.bytes: 8000}
  - repeat:
      times: 4
      steps:
        - append: [{key: a, value: {size: 929}}]
  - settle
  - expect: {offsets: [0, 1, 2, 3]}
  - configure: {retention.bytes: -1}
  - repeat:
      times: 8
      steps:
        - append: [{key: a, value: {size: 929}}]
  - settle
  - expect: {start: 0, end: 12}
