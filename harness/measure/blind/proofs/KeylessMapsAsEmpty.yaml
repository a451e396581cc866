config: {cleanup.policy: delete}
steps:
  - append: ["=1", "null=2"]
  - configure: {cleanup.policy: compact}
  - roll
  - clean: force
