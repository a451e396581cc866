# Kafka's known bugs, which `--baseline @kafka` accepts. README.md explains each.
format: 1
causes:
  offsets-preserved/trim-undone/at-crash:
    kind: bug
    reason: "The start offset is saved only once a minute, so a kill undoes an acknowledged DeleteRecords."
    case: restarts/after-trimming
    intermittent: true
  no-resurrection/deleted-key-untrimmed/at-crash:
    kind: bug
    reason: "The cleaner keeps a value below the start and drops its tombstone, and a kill moves the start back."
    case: restarts/trimmed-key-stays-deleted
    intermittent: true
  reads-consistent/untrimmed-start-refused:
    kind: bug
    reason: "A kill undoes a trim inside a remote segment, and a fetch from the old start is refused."
    case: tiers/trim-then-kill
    intermittent: true
  replicas-agree/deleted-key-lives/at-missed-tombstone:
    kind: bug
    reason: "The leader cleans a tombstone away while a follower that has the value is absent."
    case: replicas/missed-tombstone
  replicas-agree/aborted-write-lives/at-missed-marker:
    kind: bug
    reason: "A follower that missed an abort marker takes the producer's next commit for it."
    case: replicas/missed-abort
  replicas-agree/committed-write-undone/at-missed-marker:
    kind: bug
    reason: "A follower that missed a commit marker takes the producer's next abort for it."
    case: replicas/missed-commit
  replicas-agree/stable-offset-differs/at-missed-marker:
    kind: bug
    reason: "A follower that missed a producer's last marker keeps the transaction open for good."
    case: replicas/frozen-by-a-commit
  lookup-consistent/lookup-finds-nothing/at-delete-records:
    kind: bug
    reason: "A lookup by time searches only one segment."
    case: lookup/newest-record-trimmed
  lookup-consistent/lookup-finds-nothing/at-clean:
    kind: bug
    reason: "A lookup by time searches only one segment."
    case: lookup/newest-record-compacted
  transactions-isolated/uncommitted-shown/at-overlap-of-read:
    kind: bug
    reason: "A fetch that a pass overtakes lists no abort for a batch that it holds."
    case: overlaps/committed-read-overtaken-by-a-pass
  markers-kept/marker-never-written/at-restart:
    kind: bug
    reason: "The coordinator skips the marker of a partition that has no leader, so the next commit covers the aborted records (scripts/skipped_marker.py)."
    intermittent: true
known:
  bounded-map/commit-after-an-abort:
    verdict: fail
    guarantees: [expect, no-resurrection, tombstone-visible]
    reason: "A pass that resumes in mid-segment takes a producer's committed records for aborted."
  bounded-map/delete-stays-visible:
    verdict: fail
    guarantees: [expect, tombstone-visible]
    reason: "A tombstone beyond the cleaner's map gets its deadline while its value is still there."
  keys/same-md5-digest:
    verdict: fail
    guarantees: [latest-survives]
    reason: "The cleaner compares keys by their MD5 digests."
  lookup/after-a-segment-without-timestamps:
    verdict: fail
    guarantees: [lookup-consistent]
    reason: "A lookup by time searches only one segment."
  merging/index-fills-in-a-pass:
    verdict: fail
    guarantees: [superseded-removed]
    reason: "A merged segment's index overflows, and the cleaner gives up on the partition."
  producers/retry-after-an-emptied-log-restarts:
    verdict: fail
    guarantees: [retries-deduplicated]
    reason: "A restart discards the producer snapshots that are not above the start offset."
  restarts/index-limit-lowered:
    verdict: fail
    guarantees: [expect]
    reason: "A log whose active index is larger than segment.index.bytes cannot be loaded."
  tiers/copying-disabled-spares-young-remote-records:
    verdict: fail
    guarantees: [expect, retention-respected]
    reason: "With copying disabled, an expired local segment takes the young remote ones before it."
  tiers/empty-policy-keeps-everything:
    verdict: fail
    guarantees: [expect, retention-respected]
    reason: "The remote tier's retention does not look at cleanup.policy."
  tiers/lookup-after-a-trim-and-then-tiering:
    verdict: fail
    guarantees: [lookup-consistent]
    reason: "The local start offset is left below the start when tiering is turned on."
  tiers/trim-and-then-tiering:
    verdict: fail
    guarantees: [expired-removed]
    reason: "The local start offset is left below the start when tiering is turned on."
  tiers/read-from-a-gap-that-ends-the-remote-tier:
    verdict: fail
    guarantees: [expect, reads-consistent]
    reason: "A fetch from a gap that ends the remote tier does not go on in the local tier."
  tiers/whole-size-after-a-trim:
    verdict: fail
    guarantees: [expect, retention-respected]
    reason: "Remote segments below the start count towards retention.bytes."
