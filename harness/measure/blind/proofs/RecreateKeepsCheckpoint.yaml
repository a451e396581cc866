config: {cleanup.policy: compact}
steps:
  - append: ["a=1", "b=1", "c=1"]
  - settle
  - recreate
  - append: ["a=1", "a=2"]
  - settle: unforced
