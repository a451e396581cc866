title: Two weeks after a user is erased, their data can still be read
about: >-
  On default settings, a quiet topic with a long cleaned history holds the tombstone in its active
  segment for a week. After that, a few days' writes are far from half of the log's bytes, so the
  cleaner sees no reason to run.
guarantees: [latest-survives, tombstone-visible, active-untouched]
config:
  cleanup.policy: compact
steps:
  - repeat:
      times: 12
      steps:
        - append: [{key: "user-{i}", value: {text: profile, size: 500}}]
  - roll
  - clean
  - append: [user-7=null]
  - repeat:
      times: 7
      steps:
        - advance: 1d
        - append: ["visits=week 1, day {i}"]
        - clean
  - exact: {present: [7, 12], segments: [0, 12]}
  - repeat:
      times: 7
      steps:
        - advance: 1d
        - append: ["visits=week 2, day {i}"]
        - clean
  - expect: {present: [0, 6, 8, 11, 26]}
  - exact: {present: [7, 12], segments: [0, 12, 20]}
