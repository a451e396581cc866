config: {cleanup.policy: delete}
steps:
  - append: ["a=1", "b=1"]
  - delete-records: 1
  - recreate
  - append: ["a=1", "b=1"]
  - restart: crash
