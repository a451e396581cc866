config: {cleanup.policy: compact}
steps:
  - append: ["a=1"]
    producer: p
  - append: ["a=2"]
  - settle
  - restart
  - retry: p
