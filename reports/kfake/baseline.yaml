# README.md explains each entry.
format: 1
max-unjudged: 9
bugs:
  retention-ignores-the-policy:
    kind: bug
    case: bugs/kfake-retention-on-a-compacted-log
    reason: "Retention applies whatever the policy."
    symptoms:
      - cause: retention-respected/policy-ignored/in-background
        needs: [compaction]
      - cause: retention-respected/policy-ignored/in-background
        needs: [empty-policy]
      - cause: latest-survives/latest-removed/for-value/in-background
        needs: [compaction, limit-without-delete, no-max-timestamp, retention.ms]
  backdated-batch-erases-fresh-data:
    kind: bug
    case: bugs/kfake-backdated-batch-erases-fresh-data
    reason: "An expired batch takes all the batches before it."
    symptoms:
      - cause: retention-respected/removed-early/in-background
        needs: [backdated, retention.ms]
  batch-without-a-timestamp-expires:
    kind: bug
    case: timestamps/header-unset-keeps-records
    reason: "Retention takes a batch with no largest timestamp for a very old one."
    symptoms:
      - cause: retention-respected/removed-early/in-background
        needs: [no-max-timestamp, retention.ms]
  open-transaction-displaces-a-value:
    kind: bug
    case: bugs/kfake-open-transaction-displaces
    reason: "An open transaction takes part in compaction, so it displaces committed values and loses writes of its own."
    symptoms:
      - cause: transactions-isolated/displaced-by-uncommitted
        needs: [compaction, transaction]
      - cause: transactions-isolated/open-write-removed/in-background
        needs: [compaction, overwrite, open-transaction]
      # Under both policies, retention is blamed too for what the cleaner took from the front.
      - cause: retention-respected/removed-early/in-background
        needs: [both-policies, tombstone, open-transaction]
      - cause: prefix-only/start-left-behind/in-background
        needs: [both-policies, overwrite, open-transaction]
  abort-hides-a-later-commit:
    kind: bug
    case: markers/commit-after-a-cleaned-abort
    reason: "An abort stays listed after its marker has gone, so the producer's next commit is read as aborted."
    symptoms:
      - cause: transactions-isolated/committed-hidden/in-background
        needs: [compaction, second-transaction, commit]
  compaction-undoes-delete-records:
    kind: bug
    case: trimming/inside-a-batch-then-compaction
    reason: "Compaction moves the start back to the base of the first batch."
    symptoms:
      - cause: offsets-preserved/start-moved-back/in-background
        needs: [both-policies, batch, delete-records]
  rewritten-batch-expires-early:
    kind: bug
    case: bugs/kfake-rewritten-batch-expires-early
    reason: "A rewritten batch that spans over 24.8 days loses its newest timestamp."
    symptoms:
      - cause: retention-respected/removed-early/in-background
        needs: [both-policies, overwrite, batch, old-record, over-24-days, retention.ms]
  keyless-record-is-acknowledged:
    kind: bug
    case: bugs/kfake-keyless-acknowledged
    reason: "A compacted topic acknowledges a record with no key."
    symptoms:
      - cause: keyless-rejected/keyless-accepted
        needs: [compaction, keyless]
  minimum-lag-is-ignored:
    kind: bug
    case: bugs/kfake-minimum-lag-ignored
    reason: "min.compaction.lag.ms is accepted and ignored."
    symptoms:
      - cause: min-lag-respected/lag-ignored/in-background
        needs: [compaction, min.compaction.lag.ms]
  timestamp-limits-are-ignored:
    kind: bug
    case: limits/future-timestamp-to-the-millisecond
    reason: "The limits on timestamps are accepted and ignored."
    symptoms:
      - cause: expect/step-accepted/at-append/as-invalid-record
        needs: [message.timestamp.after.max.ms]
      - cause: expect/step-accepted/at-append/as-invalid-record
        needs: [message.timestamp.before.max.ms]
  log-append-time-is-ignored:
    kind: bug
    case: timestamps/log-append-time-replaces-a-backdated-one
    reason: "LogAppendTime is accepted and ignored."
    symptoms:
      - cause: records-intact/append-time-ignored
        needs: [message.timestamp.type]
      - cause: retention-respected/removed-early/in-background
        needs: [old-record, retention.ms, message.timestamp.type]
  deleting-below-the-start-is-refused:
    kind: bug
    case: trimming/never-goes-back
    reason: "DeleteRecords below the start is refused."
    symptoms:
      - cause: expect/step-refused/at-delete-records/as-out-of-range
        needs: [delete-records]
  invalid-setting-is-accepted:
    kind: bug
    reason: "A setting that is out of range, such as a dirty ratio of 2, is accepted."
    symptoms:
      - cause: expect/step-accepted/at-configure/as-invalid-config
        needs: []
  tombstone-ages-from-its-timestamp:
    kind: design
    case: bugs/kfake-value-and-tombstone-go-together
    reason: "Compact is documented to remove a tombstone by its own timestamp, so it can go in the same pass as its value, or stay longer than in Kafka."
    symptoms:
      - cause: tombstone-visible/tombstone-removed-early/in-background
        needs: [compaction, tombstone]
      - cause: tombstone-expires/tombstone-stays
        needs: [compaction, tombstone, future-record]
  marker-goes-with-its-data:
    kind: design
    case: transactions/aborted-value-after-a-delete
    reason: "A marker is documented to stay only while its producer has data in the log."
    symptoms:
      - cause: markers-kept/marker-removed-early/for-abort-marker/in-background
        needs: [compaction, transaction]
      - cause: markers-kept/marker-removed-early/for-commit-marker/in-background
        needs: [compaction, transaction]
