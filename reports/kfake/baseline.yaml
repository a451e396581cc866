# README.md explains each reason.
format: 1
not-offered:
  active-untouched: "By design the cleaner spares only the last batch, which it treats as the active segment."
  tombstone-visible: "Compact is documented to remove a tombstone by its own timestamp, so it can go in the same pass as its value."
known:
  "bugs/kfake-backdated-batch-erases-fresh-data":
    verdict: fail
    guarantees: [expect, retention-respected]
    reason: "An expired batch takes all before it (findings/backdated-batch-erases-fresh-data.yaml)."
  "bugs/kfake-keyless-acknowledged":
    verdict: fail
    guarantees: [expect, keyless-rejected]
    reason: "A keyless record is acknowledged (findings/keyless-record-is-acknowledged.yaml)."
  "bugs/kfake-minimum-lag-ignored":
    verdict: fail
    guarantees: [min-lag-respected]
    reason: "The minimum lag is accepted and ignored (findings/minimum-lag-is-ignored.yaml)."
  "bugs/kfake-open-transaction-displaces":
    verdict: fail
    guarantees: [expect, latest-survives, retention-respected, transactions-isolated]
    reason: "An open transaction takes part in compaction (findings/open-transaction-displaces-a-value.yaml)."
  "bugs/kfake-retention-on-a-compacted-log":
    verdict: fail
    guarantees: [expect, latest-survives, retention-respected]
    reason: "Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml)."
  "bugs/kfake-rewritten-batch-expires-early":
    verdict: fail
    guarantees: [expect, latest-survives, retention-respected]
    reason: "A rewritten batch loses its newest timestamp (findings/rewritten-batch-expires-early.yaml)."
  "bugs/klevdb-keyless-displaces-the-empty-key":
    verdict: fail
    guarantees: [expect, keyless-rejected]
    reason: "A keyless record is acknowledged (findings/keyless-record-is-acknowledged.yaml)."
  "bugs/liftbridge-age-from-the-last-record":
    verdict: fail
    guarantees: [expect, retention-respected]
    reason: "An expired batch takes all before it (findings/backdated-batch-erases-fresh-data.yaml)."
  "bugs/redpanda-11922-client-time-holds-retention":
    verdict: fail
    guarantees: [records-intact]
    reason: "LogAppendTime is accepted and ignored (findings/log-append-time-is-ignored.yaml)."
  "classics/interview-exercise-idle":
    verdict: fail
    guarantees: [expect, latest-survives, retention-respected]
    reason: "Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml)."
  "classics/toy-six-record-idle":
    verdict: fail
    guarantees: [expect, latest-survives, retention-respected]
    reason: "Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml)."
  "compaction/years-old-value":
    verdict: fail
    guarantees: [expect, latest-survives, retention-respected]
    reason: "Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml)."
  "keyless/policy-switched":
    verdict: fail
    guarantees: [expect, keyless-rejected]
    reason: "A keyless record is acknowledged (findings/keyless-record-is-acknowledged.yaml)."
  "keyless/refused":
    verdict: fail
    guarantees: [expect, keyless-rejected]
    reason: "A keyless record is acknowledged (findings/keyless-record-is-acknowledged.yaml)."
  "keyless/refused-in-a-transaction":
    verdict: fail
    guarantees: [expect, keyless-rejected]
    reason: "A keyless record is acknowledged (findings/keyless-record-is-acknowledged.yaml)."
  "keyless/refused-under-both-policies":
    verdict: fail
    guarantees: [expect, keyless-rejected]
    reason: "A keyless record is acknowledged (findings/keyless-record-is-acknowledged.yaml)."
  "keyless/whole-batch-refused":
    verdict: fail
    guarantees: [expect, keyless-rejected]
    reason: "A keyless record is acknowledged (findings/keyless-record-is-acknowledged.yaml)."
  "lag/backdated-within-a-long-lag":
    verdict: fail
    guarantees: [expect, latest-survives, min-lag-respected, retention-respected]
    reason: "Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml). The minimum lag is accepted and ignored (findings/minimum-lag-is-ignored.yaml)."
  "lag/does-not-hold-retention":
    verdict: fail
    guarantees: [min-lag-respected]
    reason: "The minimum lag is accepted and ignored (findings/minimum-lag-is-ignored.yaml)."
  "lag/future-timestamp":
    verdict: fail
    guarantees: [expect, min-lag-respected]
    reason: "The minimum lag is accepted and ignored (findings/minimum-lag-is-ignored.yaml)."
  "lag/old-segment-then-young":
    verdict: fail
    guarantees: [min-lag-respected]
    reason: "The minimum lag is accepted and ignored (findings/minimum-lag-is-ignored.yaml)."
  "lag/one-millisecond":
    verdict: fail
    guarantees: [expect, min-lag-respected]
    reason: "The minimum lag is accepted and ignored (findings/minimum-lag-is-ignored.yaml)."
  "lag/outlasts-a-tombstones-stay":
    verdict: fail
    guarantees: [expect, min-lag-respected]
    reason: "The minimum lag is accepted and ignored (findings/minimum-lag-is-ignored.yaml)."
  "lag/overdue-but-young":
    verdict: fail
    guarantees: [expect, min-lag-respected]
    reason: "The minimum lag is accepted and ignored (findings/minimum-lag-is-ignored.yaml)."
  "lag/past-32-bits":
    verdict: fail
    guarantees: [latest-survives, min-lag-respected, retention-respected]
    reason: "Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml). The minimum lag is accepted and ignored (findings/minimum-lag-is-ignored.yaml)."
  "lag/protects-then-releases":
    verdict: fail
    guarantees: [expect, min-lag-respected]
    reason: "The minimum lag is accepted and ignored (findings/minimum-lag-is-ignored.yaml)."
  "lag/to-the-millisecond":
    verdict: fail
    guarantees: [expect, min-lag-respected]
    reason: "The minimum lag is accepted and ignored (findings/minimum-lag-is-ignored.yaml)."
  "lag/young-record-in-an-old-segment":
    verdict: fail
    guarantees: [expect, min-lag-respected]
    reason: "The minimum lag is accepted and ignored (findings/minimum-lag-is-ignored.yaml)."
  "lag/young-record-in-the-middle":
    verdict: fail
    guarantees: [expect, min-lag-respected]
    reason: "The minimum lag is accepted and ignored (findings/minimum-lag-is-ignored.yaml)."
  "lag/young-segment-then-old":
    verdict: fail
    guarantees: [expect, min-lag-respected]
    reason: "The minimum lag is accepted and ignored (findings/minimum-lag-is-ignored.yaml)."
  "lifecycles/compaction-after-trimming":
    verdict: fail
    guarantees: [no-resurrection, offsets-preserved]
    reason: "Compaction moves the start back (findings/compaction-brings-deleted-records-back.yaml)."
  "lifecycles/compaction-in-transactions":
    verdict: fail
    guarantees: [expect, latest-survives, transactions-isolated]
    reason: "An open transaction takes part in compaction (findings/open-transaction-displaces-a-value.yaml)."
  "lifecycles/compaction-under-log-append-time":
    verdict: fail
    guarantees: [records-intact]
    reason: "LogAppendTime is accepted and ignored (findings/log-append-time-is-ignored.yaml)."
  "lifecycles/compaction-with-a-lag":
    verdict: fail
    guarantees: [min-lag-respected]
    reason: "The minimum lag is accepted and ignored (findings/minimum-lag-is-ignored.yaml)."
  "lifecycles/compaction-with-odd-times":
    verdict: fail
    guarantees: [latest-survives, retention-respected]
    reason: "Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml)."
  "lifecycles/retention-after-trimming":
    verdict: fail
    guarantees: [expect]
    reason: "DeleteRecords below the start is refused (findings/deleting-below-the-start-is-refused.yaml)."
  "lifecycles/retention-under-log-append-time":
    verdict: fail
    guarantees: [records-intact]
    reason: "LogAppendTime is accepted and ignored (findings/log-append-time-is-ignored.yaml)."
  "limits/future-timestamp-to-the-millisecond":
    verdict: fail
    guarantees: [expect]
    reason: "The limits on timestamps are accepted and ignored."
  "limits/past-timestamp-to-the-millisecond":
    verdict: fail
    guarantees: [expect, retention-respected]
    reason: "An expired batch takes all before it (findings/backdated-batch-erases-fresh-data.yaml). The limits on timestamps are accepted and ignored."
  "myths/any-old-segment-goes":
    verdict: fail
    guarantees: [expect, retention-respected]
    reason: "An expired batch takes all before it (findings/backdated-batch-erases-fresh-data.yaml)."
  "myths/compact-obeys-retention":
    verdict: fail
    guarantees: [expect, latest-survives, retention-respected]
    reason: "Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml)."
  "myths/compacted-log-takes-keyless":
    verdict: fail
    guarantees: [expect, keyless-rejected]
    reason: "A keyless record is acknowledged (findings/keyless-record-is-acknowledged.yaml)."
  "myths/max-lag-protects":
    verdict: fail
    guarantees: [expect, min-lag-respected]
    reason: "The minimum lag is accepted and ignored (findings/minimum-lag-is-ignored.yaml)."
  "policies/both-in-the-other-order":
    verdict: fail
    guarantees: [expect, keyless-rejected]
    reason: "A keyless record is acknowledged (findings/keyless-record-is-acknowledged.yaml)."
  "policies/compact-ignores-size":
    verdict: fail
    guarantees: [expect, latest-survives, retention-respected]
    reason: "Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml)."
  "policies/neither":
    verdict: fail
    guarantees: [expect, retention-respected]
    reason: "Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml)."
  "questions/why-is-nothing-deleted":
    verdict: fail
    guarantees: [expect, retention-respected]
    reason: "An expired batch takes all before it (findings/backdated-batch-erases-fresh-data.yaml)."
  "retention/expired-between-young":
    verdict: fail
    guarantees: [expect, retention-respected]
    reason: "An expired batch takes all before it (findings/backdated-batch-erases-fresh-data.yaml)."
  "retention/future-timestamp":
    verdict: fail
    guarantees: [expect, retention-respected]
    reason: "An expired batch takes all before it (findings/backdated-batch-erases-fresh-data.yaml)."
  "retention/young-record-in-an-old-batch":
    verdict: fail
    guarantees: [expect, retention-respected]
    reason: "An expired batch takes all before it (findings/backdated-batch-erases-fresh-data.yaml)."
  "rolling/segment-ms-past-32-bits":
    verdict: fail
    guarantees: [latest-survives, retention-respected]
    reason: "Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml)."
  "rolling/without-timestamps":
    verdict: fail
    guarantees: [retention-respected]
    reason: "An expired batch takes all before it (findings/backdated-batch-erases-fresh-data.yaml)."
  "scheduling/no-timestamp-is-never-overdue":
    verdict: fail
    guarantees: [latest-survives, retention-respected]
    reason: "Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml)."
  "settings/compaction-turned-on":
    verdict: fail
    guarantees: [expect, latest-survives, retention-respected]
    reason: "Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml)."
  "settings/deletion-turned-on":
    verdict: fail
    guarantees: [latest-survives, retention-respected]
    reason: "Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml)."
  "settings/lag-lowered":
    verdict: fail
    guarantees: [expect, min-lag-respected]
    reason: "The minimum lag is accepted and ignored (findings/minimum-lag-is-ignored.yaml)."
  "settings/lag-raised":
    verdict: fail
    guarantees: [expect, min-lag-respected]
    reason: "The minimum lag is accepted and ignored (findings/minimum-lag-is-ignored.yaml)."
  "settings/others-are-left-alone":
    verdict: fail
    guarantees: [expect, latest-survives, retention-respected]
    reason: "Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml)."
  "size/trimmed-segments-no-longer-count":
    verdict: fail
    guarantees: [expect]
    reason: "DeleteRecords below the start is refused (findings/deleting-below-the-start-is-refused.yaml)."
  "stories/erasure-with-a-deadline-idle":
    verdict: fail
    guarantees: [expect, latest-survives, retention-respected]
    reason: "Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml)."
  "timestamps/log-append-time":
    verdict: fail
    guarantees: [latest-survives, records-intact, retention-respected]
    reason: "Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml). LogAppendTime is accepted and ignored (findings/log-append-time-is-ignored.yaml)."
  "timestamps/log-append-time-and-lag":
    verdict: fail
    guarantees: [expect, min-lag-respected, records-intact]
    reason: "The minimum lag is accepted and ignored (findings/minimum-lag-is-ignored.yaml). LogAppendTime is accepted and ignored (findings/log-append-time-is-ignored.yaml)."
  "timestamps/log-append-time-and-retention":
    verdict: fail
    guarantees: [expect, retention-respected]
    reason: "LogAppendTime is accepted and ignored (findings/log-append-time-is-ignored.yaml)."
  "timestamps/type-switched":
    verdict: fail
    guarantees: [records-intact]
    reason: "LogAppendTime is accepted and ignored (findings/log-append-time-is-ignored.yaml)."
  "tombstones/stamped-in-the-future":
    verdict: inconclusive
    reason: "A tombstone's stay counts from its timestamp (findings/value-and-tombstone-go-together.yaml)."
  "tombstones/stay-for-ever":
    verdict: fail
    guarantees: [expect, latest-survives, retention-respected]
    reason: "Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml)."
  "tombstones/stay-is-not-retention":
    verdict: fail
    guarantees: [expect, latest-survives, retention-respected]
    reason: "Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml)."
  "tombstones/stay-past-32-bits":
    verdict: fail
    guarantees: [expect, latest-survives, retention-respected]
    reason: "Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml)."
  "transactions/abort-in-a-later-segment":
    verdict: fail
    guarantees: [expect, latest-survives, retention-respected, transactions-isolated]
    reason: "An open transaction takes part in compaction (findings/open-transaction-displaces-a-value.yaml)."
  "transactions/abort-still-active":
    verdict: fail
    guarantees: [expect, latest-survives, retention-respected, transactions-isolated]
    reason: "An open transaction takes part in compaction (findings/open-transaction-displaces-a-value.yaml)."
  "transactions/aborted-and-too-young":
    verdict: fail
    guarantees: [min-lag-respected]
    reason: "The minimum lag is accepted and ignored (findings/minimum-lag-is-ignored.yaml)."
  "transactions/aborted-displaces-nothing":
    verdict: fail
    guarantees: [latest-survives, retention-respected, transactions-isolated]
    reason: "An open transaction takes part in compaction (findings/open-transaction-displaces-a-value.yaml)."
  "transactions/aborted-leaves-no-trace":
    verdict: fail
    guarantees: [latest-survives, retention-respected, transactions-isolated]
    reason: "An open transaction takes part in compaction (findings/open-transaction-displaces-a-value.yaml)."
  "transactions/committed-supersedes":
    verdict: fail
    guarantees: [latest-survives, retention-respected, transactions-isolated]
    reason: "An open transaction takes part in compaction (findings/open-transaction-displaces-a-value.yaml)."
  "transactions/delete-committed-late":
    verdict: fail
    guarantees: [expect, latest-survives, retention-respected, transactions-isolated]
    reason: "An open transaction takes part in compaction (findings/open-transaction-displaces-a-value.yaml)."
  "transactions/interleaved":
    verdict: fail
    guarantees: [latest-survives, retention-respected, transactions-isolated]
    reason: "An open transaction takes part in compaction (findings/open-transaction-displaces-a-value.yaml)."
  "transactions/last-write-inside-one":
    verdict: fail
    guarantees: [transactions-isolated]
    reason: "An open transaction takes part in compaction (findings/open-transaction-displaces-a-value.yaml)."
  "transactions/offset-order-not-commit-order":
    verdict: fail
    guarantees: [retention-respected, transactions-isolated]
    reason: "An open transaction takes part in compaction (findings/open-transaction-displaces-a-value.yaml)."
  "transactions/oldest-open-one-counts":
    verdict: fail
    guarantees: [latest-survives, retention-respected, transactions-isolated]
    reason: "An open transaction takes part in compaction (findings/open-transaction-displaces-a-value.yaml)."
  "transactions/open-delete":
    verdict: fail
    guarantees: [expect, latest-survives, retention-respected, transactions-isolated]
    reason: "An open transaction takes part in compaction (findings/open-transaction-displaces-a-value.yaml)."
  "transactions/open-then-committed":
    verdict: fail
    guarantees: [expect, latest-survives, retention-respected, transactions-isolated]
    reason: "An open transaction takes part in compaction (findings/open-transaction-displaces-a-value.yaml)."
  "trimming/never-goes-back":
    verdict: fail
    guarantees: [expect]
    reason: "DeleteRecords below the start is refused (findings/deleting-below-the-start-is-refused.yaml)."
  "trimming/then-compaction":
    verdict: fail
    guarantees: [no-resurrection, offsets-preserved]
    reason: "Compaction moves the start back (findings/compaction-brings-deleted-records-back.yaml)."
