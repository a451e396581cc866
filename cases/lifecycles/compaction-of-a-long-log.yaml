title: Hundreds of updates and deletes in dozens of segments
about: Every key has its two records far apart, so no segment can be cleaned by itself.
guarantees: [latest-survives, tombstone-visible, tombstone-expires, records-intact]
config:
  cleanup.policy: compact
  delete.retention.ms: 1h
  segment.bytes: 1KiB
steps:
  - repeat:
      times: 100
      steps:
        - batch: ["kept-{i}=1", "deleted-{i}=1"]
  - repeat:
      times: 100
      steps:
        - batch: ["kept-{i}=2", "deleted-{i}=null"]
  - settle
  - expect: {present: [200, 201, 398, 399], absent: [0, 1, 198, 199]}
  - advance: 2h
  - settle
  - expect: {present: [200, 398], absent: [201, 399]}
