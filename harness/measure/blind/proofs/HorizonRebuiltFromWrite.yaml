config: {cleanup.policy: compact}
steps:
  - append: ["a=1", "a=null"]
  - roll
  - advance: 2d
  - clean: force
  - restart
  - clean: force
