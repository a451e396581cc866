title: Replaying 300 updates takes three records
about: >-
  Compaction shrinks the log to about the number of keys, and a consumer that replays it builds
  the same table as before.
guarantees: [superseded-removed, latest-survives, no-resurrection]
config:
  cleanup.policy: compact
steps:
  - repeat:
      times: 100
      steps:
        - batch: ["apples={i}", "pears={i}", "plums={i}"]
  - expect: {state: {apples: 99, pears: 99, plums: 99}}
  - settle
  - expect: {state: {apples: 99, pears: 99, plums: 99}, offsets: [297, 298, 299]}
