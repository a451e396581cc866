# README.md explains each reason.
format: 1
causes:
  records-intact/key-changed/for-empty-key/at-append:
    kind: bug
    case: bugs/klevdb-keyless-displaces-the-empty-key
    reason: "The empty key is read as no key, and compacted with it (cases/bugs/klevdb-keyless-displaces-the-empty-key.yaml)."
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
bugs:
  empty-value-read-as-null:
    kind: bug
    case: bugs/klevdb-empty-value-purged
    reason: "An empty value is read as null, and compacted as a delete (cases/bugs/klevdb-empty-value-purged.yaml)."
    symptoms:
      - cause: records-intact/value-changed/for-empty-value/at-append
        needs: []
      - cause: records-intact/value-changed/for-no-key/at-append
        needs: [empty-value]
  torn-message-header:
    kind: bug
    case: crashes/first-append
    reason: "Recover leaves a torn message header, and what is published behind it is lost."
    symptoms:
      - cause: offsets-preserved/end-moved-back/at-crash-in-append
        needs: [kill]
      - cause: expect/call-refused/at-crash-in-append
        needs: [kill]
  stale-recover-file:
    kind: bug
    case: crashes/recovery-of-a-torn-append
    reason: "Recover appends to the copy that an interrupted recovery left."
    symptoms:
      - cause: order-preserved/out-of-order/at-crash-in-recovery
        needs: [kill]
      - cause: order-preserved/out-of-order/at-power-loss-in-recovery
        needs: [power]
      - cause: expect/call-refused/at-power-loss-in-recovery
        needs: [power]
      - cause: records-intact/key-changed/at-power-loss-in-recovery
        needs: [power]
  interrupted-trim:
    kind: bug
    case: crashes/delete-records
    reason: "An interrupted trim leaves two copies of the newest segment, and the next trim replaces the one that is being written."
    symptoms:
      - cause: offsets-preserved/end-moved-back
        needs: [during-delete-records]
  incomplete-file-header:
    kind: bug
    case: full-disk/roll
    reason: "A new file whose header is cut short, or reads as zeros, keeps the log from opening or is taken for an older format."
    symptoms:
      - cause: expect/recovery-refused
        needs: [full-disk]
      - cause: expect/recovery-refused
        needs: [power]
      - cause: offsets-preserved/end-moved-back/at-power-loss-in-append
        needs: [power]
      - cause: records-intact/never-appended/at-power-loss-in-append
        needs: [power]
  failed-publish-stays:
    kind: bug
    case: full-disk/append
    reason: "A Publish that fails leaves its bytes, and the next one writes behind them with the same offsets."
    symptoms:
      - cause: offsets-preserved/end-too-low/at-full-disk-in-append
        needs: [full-disk]
      - cause: expect/call-refused/at-full-disk-in-append
        needs: [full-disk]
      - cause: order-preserved/out-of-order/at-full-disk-in-append
        needs: [full-disk]
      - cause: order-preserved/out-of-order/at-error-in-append
        needs: [error]
  compaction-before-sync:
    kind: bug
    case: power/pass-beside-unflushed-appends
    reason: "Compaction removes a synced message because of a later one that is not synced."
    symptoms:
      - cause: latest-survives/superseded-by-lost
        needs: [compaction, power]
  batch-is-not-atomic:
    kind: design
    case: crashes/batch
    reason: "Publish writes message by message, and does not promise that a batch is atomic."
    symptoms:
      - cause: records-intact/batch-partly-stored/at-crash-in-append
        needs: [batch]
      - cause: records-intact/batch-partly-stored/at-power-loss-in-append
        needs: [batch]
