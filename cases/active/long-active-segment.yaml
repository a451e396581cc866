title: A hundred duplicates in the active segment stay
about: Protecting only the last few records, or the last batch, is not protecting the segment.
guarantees: [active-untouched]
config:
  cleanup.policy: compact
steps:
  - repeat:
      times: 50
      steps:
        - batch: ["a={i}", "b={i}"]
  - clean: force
  - exact: {present: [0, 1, 50, 97, 99], segments: [0]}
