title: The cleaner still works after a hundred passes
about: A cleaner that leaks a slot or a handle in each pass stops sooner or later.
guarantees: [superseded-removed, latest-survives]
config:
  cleanup.policy: compact
steps:
  - repeat:
      times: 100
      steps:
        - append: ["a={i}"]
        - roll
        - clean: force
  - append: [a=last]
  - settle
  - expect: {offsets: [100]}
