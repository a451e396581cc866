title: One check removes every expired segment
about: >-
  Removing one segment a check, or every other one while the list shifts, falls behind or leaves a
  hole.
guarantees: [expired-removed, prefix-only]
config:
  cleanup.policy: delete
  retention.ms: 1h
  segment.bytes: 140
steps:
  - repeat:
      times: 24
      steps:
        - append: ["k=v"]
  - advance: 2h
  - append: [k=v]
  - retain
  - exact: {offsets: [24], start: 24, segments: [24]}
  - settle
  - expect: {present: [24]}
