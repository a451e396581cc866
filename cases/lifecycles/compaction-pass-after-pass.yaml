title: Twenty-five ordinary passes follow a log that rolls by itself
about: Each pass maps only what is new, and must keep what earlier ones kept. It needs no roll call.
guarantees: [latest-survives, tombstone-visible, tombstone-expires, records-intact]
config:
  cleanup.policy: compact
  delete.retention.ms: 1h
  segment.bytes: 300
  min.cleanable.dirty.ratio: 0
steps:
  - repeat:
      times: 25
      steps:
        - batch: ["kept-{i}=1", "hot={i}", "deleted-{i}=1"]
        - append: ["kept-{i}=2", "deleted-{i}=null"]
        - clean
  - exact: {present: [3, 4, 118, 119], absent: [0, 1, 2, 115, 117]}
  - settle
  - expect: {present: [3, 4, 121, 123, 124], absent: [0, 1, 2, 116, 120, 122]}
  - advance: 2h
  - settle
  - expect: {present: [3, 121, 123], absent: [4, 124]}
