config: {cleanup.policy: delete}
steps:
  - append: ["a=1"]
    producer: p
  - fence: p
  - append: ["b=1"]
    producer: p
