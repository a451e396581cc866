config: {cleanup.policy: compact, segment.bytes: 100}
steps:
  - append: ["z=1", "a=1", "a=2", "a=3"]
  - roll
  - clean: force
  - probe
