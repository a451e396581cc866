config: {cleanup.policy: compact}
steps:
  - batch: ["a=null", "b=1"]
  - settle
  - advance: 20h
  - append: ["b=2"]
  - settle
  - advance: 5h
  - settle
