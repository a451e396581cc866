title: Large keys count toward the size
about: A log that adds up only its values thinks this one nearly empty.
guarantees: [size-bounded]
config:
  cleanup.policy: delete
  retention.bytes: 2000
  segment.bytes: 2000
steps:
  - repeat:
      times: 8
      steps:
        - append: [{key: {text: "k{i}", size: 929}, value: v}]
  - settle
  - exact: {offsets: [6, 7], start: 6}
