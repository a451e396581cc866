title: A consumer comes back after nine days to a log that keeps seven
about: >-
  The consumer's next offset has been deleted, so its reset policy decides. With latest it skips
  seven days that still exist; with earliest it reads them.
guarantees: [reads-consistent, retention-respected, prefix-only, expired-removed]
config:
  cleanup.policy: delete
  retention.ms: 7d
steps:
  - repeat:
      times: 9
      steps:
        - advance: 1d
        - append: ["day={i}"]
        - roll
  - advance: 12h
  - settle
  - expect: {from: 0, error: out-of-range}
  - expect: {from: 0, reset: latest, offsets: []}
  - expect: {from: 0, reset: earliest, present: [2, 3, 4, 5, 6, 7, 8], absent: [0]}
  - exact: {offsets: [2, 3, 4, 5, 6, 7, 8], start: 2}
