# Kafka's known bugs, which `--baseline @kafka` accepts. README.md explains each.
format: 1
bugs:
  io-error-in-recovery-truncates:
    kind: bug
    case: full-disk/recovery
    intermittent: true
    reason: "Recovery takes any IOException for corruption, and empties the segment."
    symptoms:
      - cause: offsets-preserved/end-moved-back/at-full-disk-in-recovery
        needs: [full-disk]
      - cause: offsets-preserved/end-moved-back/at-error-in-recovery
        needs: [error]
      - cause: offsets-preserved/end-moved-back/at-error-in-restart
        needs: [error]
  cleaner-trusts-unsynced-data:
    kind: bug
    case: power/pass-over-unflushed-segments
    intermittent: true
    reason: "The cleaner removes a synced value because of a record or a commit that is not synced."
    symptoms:
      - cause: latest-survives/superseded-by-lost
        needs: [compaction, power]
  zeros-stop-a-load:
    kind: bug
    case: power/roll
    intermittent: true
    reason: "A segment without an index is recovered before the damaged one before it, and the log does not load."
    symptoms:
      - cause: expect/recovery-refused
        needs: [power]
  kill-undoes-delete-records:
    kind: bug
    case: restarts/after-trimming
    intermittent: true
    reason: "The start offset is saved only once a minute, so a kill undoes an acknowledged DeleteRecords."
    # Each needs a kill. A start offset that a clean restart loses is another bug, KAFKA-16146.
    symptoms:
      - cause: offsets-preserved/trim-undone/at-crash
        needs: [delete-records, crash]
      - cause: no-resurrection/deleted-key-untrimmed/at-crash
        needs: [tombstone, delete-records, crash]
      - cause: reads-consistent/untrimmed-start-refused
        needs: [tiers, delete-records, crash]
  follower-misses-a-tombstone:
    kind: bug
    case: replicas/missed-tombstone
    reason: "The leader cleans a tombstone away while a follower that has the value is absent."
    symptoms:
      - cause: replicas-agree/deleted-key-lives/at-missed-tombstone
        needs: [compaction, tombstone, away]
  follower-misses-a-marker:
    kind: bug
    case: replicas/missed-abort
    reason: "The leader cleans a marker away while a follower is absent, so the follower ends that transaction with the producer's next marker, or never."
    symptoms:
      - cause: replicas-agree/aborted-write-lives/at-missed-marker
        needs: [compaction, transaction, away]
      - cause: replicas-agree/committed-write-undone/at-missed-marker
        needs: [compaction, transaction, away]
      - cause: replicas-agree/stable-offset-differs/at-missed-marker
        needs: [compaction, transaction, away]
  committed-read-races-a-pass:
    kind: bug
    case: overlaps/committed-read-overtaken-by-a-pass
    reason: "A fetch that a pass overtakes lists no abort for a batch that it holds."
    symptoms:
      - cause: transactions-isolated/uncommitted-shown/at-overlap-of-read
        needs: [compaction, abort, overlap]
  marker-skipped-without-a-leader:
    kind: bug
    intermittent: true
    reason: "The coordinator skips the marker of a partition that has no leader, so the next commit covers the aborted records (scripts/skipped_marker.py)."
    symptoms:
      - cause: markers-kept/marker-never-written/at-restart
        needs: [transaction]
  # Anywhere but in a soak, `ref:kafka` tells whether this bug explains a failure.
  lookup-searches-one-segment:
    kind: bug
    intermittent: true
    reason: "A lookup by time searches only one segment."
    symptoms:
      - cause: lookup-consistent/lookup-finds-nothing
        needs: [soak]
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
  lookup/newest-record-compacted:
    verdict: fail
    guarantees: [lookup-consistent]
    reason: "A lookup by time searches only one segment."
  lookup/newest-record-trimmed:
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
