title: Compaction does not bring back the trimmed part of a batch
about: kfake has moved the start back to the base of the first batch that a pass left.
guarantees: [no-resurrection, offsets-preserved]
config:
  cleanup.policy: [compact, delete]
steps:
  - batch: [a=1, b=1]
  - delete-records: 1
  - append: [c=1]
  - clean
