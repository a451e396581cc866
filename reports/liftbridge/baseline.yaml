# README.md explains each reason.
format: 1
not-offered:
  keyless-rejected: "Keys are optional, and compaction is documented to retain every message that has none."
  tombstone-expires: "There are no tombstones: compaction is documented to retain the last message of each key, whatever its value."
causes:
  latest-survives/latest-removed/for-empty-key/at-clean:
    kind: bug
    case: bugs/liftbridge-keyless-displaces-the-empty-key
    reason: "A message with no key displaces the empty key (cases/bugs/liftbridge-keyless-displaces-the-empty-key.yaml)."
  retention-respected/removed-early/at-retain:
    kind: bug
    case: bugs/liftbridge-age-from-the-last-record
    reason: "A segment ages from its last message, not its newest (cases/bugs/liftbridge-age-from-the-last-record.yaml)."
  expect/call-refused/as-internal:
    kind: bug
    case: bugs/liftbridge-null-header-value
    reason: "Reading a null header value panics (cases/bugs/liftbridge-null-header-value.yaml)."
  prefix-only/readable-below-start:
    kind: bug
    case: timestamps/zero-does-not-move-the-start
    reason: "The oldest offset skips a message stamped 0, which can still be read (cases/timestamps/zero-does-not-move-the-start.yaml)."
  retention-respected/removed-early/at-append:
    kind: bug
    case: rolling/timestamp-zero-is-a-timestamp
    reason: "The oldest offset skips a message stamped 0, so a reader that begins there misses it (cases/timestamps/zero-does-not-move-the-start.yaml)."
  reads-consistent/below-start-accepted:
    kind: design
    case: readers/overtaken-by-retention
    reason: "A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset."
  expect/call-refused/at-overlap-of-clean/as-internal:
    kind: bug
    case: overlaps/pass-while-reading
    reason: "Readers find segments that Clean has closed, until it ends (cases/overlaps/pass-while-reading.yaml)."
  expect/call-refused/at-overlap-of-retain/as-internal:
    kind: bug
    case: overlaps/retention-while-reading
    reason: "Readers find segments that Clean has closed, until it ends (cases/overlaps/pass-while-reading.yaml)."
  expect/call-refused/at-overlap-of-read/as-internal:
    kind: bug
    case: overlaps/read-while-cleaning
    reason: "Readers find segments that Clean has closed, until it ends (cases/overlaps/pass-while-reading.yaml)."
    intermittent: true
bugs:
  torn-write-stays:
    kind: bug
    case: crashes/append
    reason: "A write that a kill or a full disk cuts short stays, and readers panic at it."
    symptoms:
      - cause: expect/call-refused/at-crash-in-append
        needs: [kill]
      - cause: expect/call-refused/at-full-disk-in-append
        needs: [full-disk]
  stale-cleaned-files:
    kind: bug
    case: crashes/pass-over-one-segment
    reason: "A pass appends to the .cleaned files that an interrupted one left."
    symptoms:
      - cause: order-preserved/out-of-order
        needs: [compaction, during-clean]
      - cause: expect/call-refused/at-crash-in-clean
        needs: [kill]
      - cause: expect/call-refused/at-full-disk-in-clean
        needs: [full-disk]
  swap-keeps-the-old-index:
    kind: bug
    case: crashes/pass-over-one-segment
    reason: "A pass that stops between two renames leaves the new log with the old index."
    symptoms:
      - cause: reads-consistent/read-skips
        needs: [compaction, during-clean]
      - cause: expect/call-refused/at-error-in-clean
        needs: [error]
  index-is-trusted:
    kind: bug
    case: power/flushed-appends
    reason: "After a loss of power the index may be behind or ahead of its log, and nothing compares the two."
    symptoms:
      - cause: expect/call-refused
        needs: [power]
      - cause: records-intact/key-changed
        needs: [power]
      - cause: offsets-preserved/record-moved
        needs: [power]
      - cause: offsets-preserved/end-moved-back
        needs: [power]
      - cause: order-preserved/out-of-order/at-power-loss-in-append
        needs: [power]
  cleaned-copy-is-not-synced:
    kind: bug
    case: power/pass
    reason: "A pass renames its copy over a segment without syncing it."
    symptoms:
      - cause: latest-survives/latest-removed
        needs: [compaction, power]
  compaction-before-sync:
    kind: bug
    case: power/pass-beside-unflushed-appends
    reason: "Compaction removes a synced message because of a later one that is not synced."
    symptoms:
      - cause: latest-survives/superseded-by-lost
        needs: [compaction, power]
  read-error-ends-a-scan:
    kind: bug
    case: io-errors/pass
    reason: "A pass takes a failed read for the end of the segment, and drops the rest of it."
    symptoms:
      - cause: latest-survives/latest-removed/at-error-in-clean
        needs: [error]
      - cause: tombstone-visible/tombstone-removed-early/at-error-in-clean
        needs: [error]
