title: Compaction moves the start back, and a deleted record returns
guarantees: [no-resurrection, offsets-preserved]
config:
  cleanup.policy: [compact, delete]
steps:
  - batch: [a=1, b=1]
  - delete-records: 1
  - append: [c=1]
  - clean
