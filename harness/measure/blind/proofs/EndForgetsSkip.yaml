config: {cleanup.policy: delete}
steps:
  - append: ["a=1"]
  - skip: 5
  - restart: crash
  - append: ["b=1"]
