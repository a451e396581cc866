title: One key is written three hundred times
about: >-
  Only the last value is left, however long the run of duplicates, and the gap before it can be read
  across.
guarantees: [superseded-removed, latest-survives]
config:
  cleanup.policy: compact
steps:
  - append: [first=1]
  - repeat:
      times: 60
      steps:
        - batch: ["hot={i}a", "hot={i}b", "hot={i}c", "hot={i}d", "hot={i}e"]
  - settle
  - expect: {offsets: [0, 300], state: {first: 1, hot: 59e}}
