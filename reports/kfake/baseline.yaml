# README.md explains each reason.
format: 1
causes:
  retention-respected/policy-ignored/in-background:
    kind: bug
    case: bugs/kfake-retention-on-a-compacted-log
    reason: "Retention applies whatever the policy (cases/bugs/kfake-retention-on-a-compacted-log.yaml)."
  latest-survives/latest-removed/for-value/in-background:
    kind: bug
    case: scheduling/no-timestamp-is-never-overdue
    reason: "Retention applies whatever the policy, and takes a record with no timestamp for an old one (cases/bugs/kfake-retention-on-a-compacted-log.yaml)."
  retention-respected/removed-early/in-background:
    kind: bug
    case: bugs/kfake-backdated-batch-erases-fresh-data
    reason: "An expired batch takes all before it (cases/bugs/kfake-backdated-batch-erases-fresh-data.yaml), and a rewritten batch loses its newest timestamp (cases/bugs/kfake-rewritten-batch-expires-early.yaml)."
  transactions-isolated/displaced-by-uncommitted:
    kind: bug
    case: bugs/kfake-open-transaction-displaces
    reason: "An open transaction takes part in compaction, and displaces a committed value (cases/bugs/kfake-open-transaction-displaces.yaml)."
  transactions-isolated/open-write-removed/in-background:
    kind: bug
    case: transactions/interleaved
    reason: "An open transaction takes part in compaction, and loses a write of its own (cases/bugs/kfake-open-transaction-displaces.yaml)."
  offsets-preserved/start-moved-back/in-background:
    kind: bug
    case: trimming/then-compaction
    reason: "Compaction moves the start back (cases/trimming/inside-a-batch-then-compaction.yaml)."
  keyless-rejected/keyless-accepted:
    kind: bug
    case: bugs/kfake-keyless-acknowledged
    reason: "A keyless record is acknowledged (cases/bugs/kfake-keyless-acknowledged.yaml)."
  min-lag-respected/lag-ignored/in-background:
    kind: bug
    case: bugs/kfake-minimum-lag-ignored
    reason: "The minimum lag is accepted and ignored (cases/bugs/kfake-minimum-lag-ignored.yaml)."
  expect/step-accepted/at-append/as-invalid-record:
    kind: bug
    case: limits/future-timestamp-to-the-millisecond
    reason: "The limits on timestamps are accepted and ignored."
  records-intact/append-time-ignored:
    kind: bug
    case: timestamps/log-append-time
    reason: "LogAppendTime is accepted and ignored (cases/timestamps/log-append-time-replaces-a-backdated-one.yaml)."
  expect/step-refused/at-delete-records/as-out-of-range:
    kind: bug
    case: trimming/never-goes-back
    reason: "DeleteRecords below the start is refused (cases/trimming/never-goes-back.yaml)."
  tombstone-visible/tombstone-removed-early/in-background:
    kind: design
    case: bugs/kfake-value-and-tombstone-go-together
    reason: "Compact is documented to remove a tombstone by its own timestamp, so it can go in the same pass as its value (cases/bugs/kfake-value-and-tombstone-go-together.yaml)."
  markers-kept/marker-removed-early/for-abort-marker/in-background:
    kind: design
    case: markers/abort-marker-has-its-stay
    reason: "A marker is documented to stay only while its producer has data in the log."
  markers-kept/marker-removed-early/for-commit-marker/in-background:
    kind: design
    case: transactions/marker-outlives-its-data
    reason: "A marker is documented to stay only while its producer has data in the log."
  expect/step-accepted/at-configure/as-invalid-config:
    kind: bug
    reason: "A setting that is out of range, such as a dirty ratio of 2, is accepted."
  tombstone-expires/tombstone-stays:
    kind: design
    case: tombstones/stamped-in-the-future
    reason: "A tombstone's stay counts from its timestamp (cases/bugs/kfake-value-and-tombstone-go-together.yaml)."
  transactions-isolated/committed-hidden/in-background:
    kind: bug
    case: producers/fencing-aborts
    reason: "An abort stays listed after its marker has gone, so a later commit is read as aborted (cases/markers/commit-after-a-cleaned-abort.yaml)."
