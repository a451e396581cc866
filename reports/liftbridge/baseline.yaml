# README.md explains each reason.
format: 1
not-offered:
  reads-consistent: "A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset."
  keyless-rejected: "Keys are optional, and compaction is documented to retain every message that has none."
  tombstone-expires: "There are no tombstones: compaction is documented to retain the last message of each key, whatever its value."
known:
  "bugs/klevdb-keyless-displaces-the-empty-key":
    verdict: fail
    guarantees: [latest-survives, retention-respected]
    reason: "A message with no key displaces the empty key (findings/keyless-message-displaces-the-empty-key.yaml)."
  "bugs/liftbridge-age-from-the-last-record":
    verdict: fail
    guarantees: [expect, retention-respected]
    reason: "A segment ages from its last message, not its newest (findings/segment-ages-from-its-last-message.yaml)."
  "bugs/liftbridge-keyless-displaces-the-empty-key":
    verdict: fail
    guarantees: [expect, latest-survives, retention-respected]
    reason: "A message with no key displaces the empty key (findings/keyless-message-displaces-the-empty-key.yaml)."
  "bugs/liftbridge-null-header-value":
    verdict: fail
    guarantees: [expect]
    reason: "Reading a null header value panics (findings/null-header-value-panics.yaml)."
  "readers/overtaken-by-retention":
    verdict: fail
    guarantees: [expect]
    reason: "By design, a read from below the start is not refused."
  "restarts/newest-timestamp-is-recovered":
    verdict: fail
    guarantees: [expect, retention-respected]
    reason: "A segment ages from its last message, not its newest (findings/segment-ages-from-its-last-message.yaml)."
  "retention/young-record-in-an-old-batch":
    verdict: fail
    guarantees: [expect, retention-respected]
    reason: "A segment ages from its last message, not its newest (findings/segment-ages-from-its-last-message.yaml)."
  "rolling/timestamp-zero-is-a-timestamp":
    verdict: fail
    guarantees: [prefix-only, retention-respected]
    reason: "The oldest offset skips a message stamped 0 (findings/timestamp-zero-moves-the-start.yaml)."
  "stories/nine-day-outage":
    verdict: fail
    guarantees: [expect]
    reason: "By design, a read from below the start is not refused."
