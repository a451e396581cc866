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
  expect/call-refused/at-crash-in-append/as-internal:
    kind: bug
    case: crashes/append
    reason: "A torn write stays, and readers panic at it (cases/crashes/append.yaml)."
  order-preserved/out-of-order/at-crash-in-clean:
    kind: bug
    case: crashes/pass-over-one-segment
    reason: "A pass appends to the .cleaned files that a killed one left (cases/crashes/pass-over-one-segment.yaml)."
  expect/call-refused/at-crash-in-clean/as-internal:
    kind: bug
    case: crashes/pass-over-one-segment
    reason: "A pass appends to the .cleaned files that a killed one left (cases/crashes/pass-over-one-segment.yaml)."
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
  reads-consistent/read-skips/at-crash-in-clean:
    kind: bug
    case: crashes/pass-over-one-segment
    reason: "A kill between two renames leaves the new log with the old index (cases/crashes/pass-over-one-segment.yaml)."
