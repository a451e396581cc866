# A comment of the log's author.
format: 1
not-offered:
  tombstone-visible: "Tombstones go in the first pass."
known:
  "keyless":
    verdict: fail
    guarantees: [expect, keyless-rejected]
    reason: "the step should be refused as invalid-record, but the log accepted it."
