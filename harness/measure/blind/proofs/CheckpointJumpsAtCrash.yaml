config: {cleanup.policy: compact}
steps:
  - append: ["z=1"]
  - roll
  - clean
  - append: ["a=1", "a=2"]
  - roll
  - restart: crash
  - settle: unforced
