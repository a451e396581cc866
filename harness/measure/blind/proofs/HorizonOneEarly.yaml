config: {cleanup.policy: compact}
steps:
  - append: ["a=1", "a=null"]
  - roll
  - clean: force
  - advance: 86399999
  - clean: force
