config: {cleanup.policy: delete}
steps:
  - append: ["a=1", "b=1", "c=1"]
  - delete-records: 2
  - restart: crash
