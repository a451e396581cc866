# README.md explains each reason.
format: 1
not-offered:
  reads-consistent: "Consume from a deleted offset goes on at the next message, as documented, at the front of the log too."
  keyless-rejected: "A log has no cleanup policy, so Publish cannot know that it will be compacted."
  active-untouched: "Compaction is documented to reach every message before its cut-off time. No segment is spared."
  tombstone-visible: "CompactDeletes is documented to go by a tombstone's own time, so it can go in the same pass as its value."
known:
  "bugs/klevdb-empty-value-purged":
    verdict: fail
    guarantees: [expect, latest-survives, records-intact, retention-respected]
    reason: "An empty value is read as null, and compacted as a delete (findings/empty-value-is-purged.yaml)."
  "bugs/klevdb-future-record-holds-tombstones":
    verdict: fail
    guarantees: [expect, tombstone-expires]
    reason: "The search for deletes stops at the first later time (findings/later-time-hides-older-deletes.yaml)."
  "bugs/klevdb-keyless-displaces-the-empty-key":
    verdict: fail
    guarantees: [latest-survives, records-intact, retention-respected]
    reason: "The empty key is read as no key, and compacted with it (findings/keyless-message-displaces-the-empty-key.yaml)."
  "bugs/liftbridge-keyless-displaces-the-empty-key":
    verdict: fail
    guarantees: [expect, latest-survives, records-intact, retention-respected]
    reason: "The empty key is read as no key, and compacted with it (findings/keyless-message-displaces-the-empty-key.yaml)."
  "keyless/accepted-under-delete":
    verdict: fail
    guarantees: [records-intact]
    reason: "The empty key is read as no key, and compacted with it (findings/keyless-message-displaces-the-empty-key.yaml)."
  "keyless/refused":
    verdict: fail
    guarantees: [records-intact]
    reason: "An empty value is read as null, and compacted as a delete (findings/empty-value-is-purged.yaml)."
  "keys/case-and-space":
    verdict: fail
    guarantees: [records-intact]
    reason: "The empty key is read as no key, and compacted with it (findings/keyless-message-displaces-the-empty-key.yaml)."
  "keys/empty-key":
    verdict: fail
    guarantees: [expect, records-intact]
    reason: "The empty key is read as no key, and compacted with it (findings/keyless-message-displaces-the-empty-key.yaml)."
  "keys/zero-bytes":
    verdict: fail
    guarantees: [records-intact]
    reason: "The empty key is read as no key, and compacted with it (findings/keyless-message-displaces-the-empty-key.yaml)."
  "lifecycles/compaction-of-odd-records":
    verdict: fail
    guarantees: [expect, latest-survives, records-intact]
    reason: "An empty value is read as null, and compacted as a delete (findings/empty-value-is-purged.yaml). The empty key is read as no key, and compacted with it (findings/keyless-message-displaces-the-empty-key.yaml)."
  "lifecycles/retention":
    verdict: fail
    guarantees: [records-intact]
    reason: "An empty value is read as null, and compacted as a delete (findings/empty-value-is-purged.yaml). The empty key is read as no key, and compacted with it (findings/keyless-message-displaces-the-empty-key.yaml)."
  "readers/overtaken-by-retention":
    verdict: fail
    guarantees: [expect]
    reason: "By design, a read from below the start is not refused."
  "restarts/everything-comes-back":
    verdict: fail
    guarantees: [records-intact]
    reason: "An empty value is read as null, and compacted as a delete (findings/empty-value-is-purged.yaml). The empty key is read as no key, and compacted with it (findings/keyless-message-displaces-the-empty-key.yaml)."
  "size/active-segment-counts":
    verdict: fail
    guarantees: [retention-respected]
    reason: "A trim by size takes a message that fits (findings/size-trim-takes-too-much.yaml)."
  "size/keys-count":
    verdict: fail
    guarantees: [retention-respected]
    reason: "A trim by size takes a message that fits (findings/size-trim-takes-too-much.yaml)."
  "size/with-no-age-limit":
    verdict: fail
    guarantees: [retention-respected]
    reason: "A trim by size takes a message that fits (findings/size-trim-takes-too-much.yaml)."
  "stories/nine-day-outage":
    verdict: fail
    guarantees: [expect]
    reason: "By design, a read from below the start is not refused."
  "tombstones/of-the-empty-key":
    verdict: fail
    guarantees: [records-intact]
    reason: "The empty key is read as no key, and compacted with it (findings/keyless-message-displaces-the-empty-key.yaml)."
  "values/empty-and-null-alternate":
    verdict: fail
    guarantees: [expect, records-intact]
    reason: "An empty value is read as null, and compacted as a delete (findings/empty-value-is-purged.yaml)."
  "values/empty-is-not-a-tombstone":
    verdict: fail
    guarantees: [expect, latest-survives, records-intact, retention-respected]
    reason: "An empty value is read as null, and compacted as a delete (findings/empty-value-is-purged.yaml)."
