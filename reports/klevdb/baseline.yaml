# README.md explains each reason.
format: 1
causes:
  records-intact/value-changed/for-empty-value/at-append:
    kind: bug
    case: bugs/klevdb-empty-value-purged
    reason: "An empty value is read as null, and compacted as a delete (cases/bugs/klevdb-empty-value-purged.yaml)."
  records-intact/key-changed/for-empty-key/at-append:
    kind: bug
    case: bugs/klevdb-keyless-displaces-the-empty-key
    reason: "The empty key is read as no key, and compacted with it (cases/bugs/liftbridge-keyless-displaces-the-empty-key.yaml)."
  retention-respected/removed-early/at-retain:
    kind: bug
    case: size/active-segment-counts
    reason: "A trim by size takes a message that fits (cases/size/last-segment-fits.yaml)."
  tombstone-expires/tombstone-stays:
    kind: bug
    case: bugs/klevdb-future-record-holds-tombstones
    reason: "The search for deletes stops at the first later time (cases/bugs/klevdb-future-record-holds-tombstones.yaml)."
  reads-consistent/below-start-accepted:
    kind: design
    case: readers/overtaken-by-retention
    reason: "Consume from a deleted offset goes on at the next message, as documented, at the front of the log too."
  active-untouched/active-compacted/at-clean:
    kind: design
    case: active/pass-stops-at-the-base
    reason: "Compaction is documented to reach every message before its cut-off time. No segment is spared."
  tombstone-visible/tombstone-removed-early/at-clean:
    kind: design
    case: bugs/kfake-value-and-tombstone-go-together
    reason: "CompactDeletes is documented to go by a tombstone's own time, so it can go in the same pass as its value."
  keyless-rejected/keyless-accepted:
    kind: design
    case: keyless/refused
    reason: "A log has no cleanup policy, so Publish cannot know that it will be compacted."
  offsets-preserved/end-moved-back/at-crash-in-append:
    kind: bug
    case: crashes/first-append
    reason: "Recover leaves a torn message header, and what is published behind it is lost (cases/crashes/first-append.yaml)."
  expect/call-refused/at-crash-in-append/as-internal:
    kind: bug
    case: crashes/append
    reason: "Recover leaves a torn message header, and what is published behind it is lost (cases/crashes/first-append.yaml)."
  order-preserved/out-of-order/at-crash-in-recovery:
    kind: bug
    case: crashes/recovery-of-a-torn-append
    reason: "Recover appends to the copy that a killed recovery left (cases/crashes/recovery-of-a-torn-append.yaml)."
  expect/recovery-refused/at-crash-in-append/as-internal:
    kind: bug
    case: crashes/append-that-rolls
    reason: "Part of a file header keeps the log from opening (cases/crashes/append-that-rolls.yaml)."
  expect/recovery-refused/at-crash-in-roll/as-internal:
    kind: bug
    case: crashes/roll
    reason: "Part of a file header keeps the log from opening (cases/crashes/append-that-rolls.yaml)."
  expect/recovery-refused/at-crash-in-retain/as-internal:
    kind: bug
    case: crashes/retention-of-everything
    reason: "Part of a file header keeps the log from opening (cases/crashes/append-that-rolls.yaml)."
  expect/recovery-refused/at-crash-in-recovery/as-internal:
    kind: bug
    case: crashes/recovery-of-a-torn-append
    reason: "Part of a file header keeps the log from opening (cases/crashes/append-that-rolls.yaml)."
  records-intact/batch-partly-stored/at-crash-in-append:
    kind: design
    case: crashes/batch
    reason: "Publish writes message by message, and does not promise that a batch is atomic."
