# README.md explains each reason.
format: 1
not-offered:
  size-bounded: retention.bytes is not implemented.
  tombstone-expires: delete.retention.ms is not implemented.
causes:
  retention-respected/removed-early/in-background:
    kind: bug
    case: retention/unlimited-spares-ancient-records
    reason: "retention.ms=-1 is taken for an age that every record has passed (cases/retention/unlimited-keeps-a-fresh-record.yaml)."
  latest-survives/latest-removed/for-value/in-background:
    kind: bug
    case: bugs/kafka-6834-batch-above-a-lowered-limit
    reason: "A record that is larger than the fetch is never served (cases/limits/record-larger-than-a-fetch.yaml)."
  order-preserved/out-of-order/in-background:
    kind: bug
    case: classics/interview-exercise
    reason: "A fetch over a gap repeats records (cases/readers/gap-in-the-middle.yaml)."
  reads-consistent/reads-disagree:
    kind: bug
    case: compression/limit-counts-compressed-bytes
    reason: "A read from a gap loses headers (cases/headers/read-from-a-gap.yaml), and one that meets a large record stops there."
  records-intact/headers-changed/in-background:
    kind: bug
    case: lifecycles/compaction-with-a-lag
    intermittent: true
    reason: "A read from a gap loses headers (cases/headers/read-from-a-gap.yaml)."
  offsets-preserved/end-too-low/in-background:
    kind: bug
    case: retention/backdated-around-31-bits
    reason: "ListOffsets gives 0 where it finds no record (cases/retention/end-offset-outlives-the-last-record.yaml)."
  offsets-preserved/end-moved-back/in-background:
    kind: bug
    case: retention/idle-active-segment
    reason: "ListOffsets gives 0 where it finds no record (cases/retention/end-offset-outlives-the-last-record.yaml)."
  offsets-preserved/start-moved-back/in-background:
    kind: bug
    case: policies/both-do-their-work
    reason: "ListOffsets gives 0 where it finds no record (cases/retention/end-offset-outlives-the-last-record.yaml)."
  prefix-only/start-left-behind/in-background:
    kind: bug
    case: retention/backdated-around-31-bits
    reason: "ListOffsets gives 0 where it finds no record (cases/retention/end-offset-outlives-the-last-record.yaml)."
  prefix-only/start-past-end/in-background:
    kind: bug
    case: retention/young-record-in-an-old-batch
    reason: "ListOffsets gives 0 where it finds no record (cases/retention/end-offset-outlives-the-last-record.yaml)."
  lookup-consistent/lookup-below-start:
    kind: bug
    case: lookup/after-retention
    reason: "A lookup that finds no record gives offset 0 (cases/lookup/after-retention.yaml)."
  reads-consistent/below-start-accepted:
    kind: bug
    case: classics/interview-exercise
    reason: "A read from below the start is not refused (cases/readers/below-the-start-after-retention.yaml)."
  expired-removed/expired-stays/under-delete:
    kind: bug
    case: retention/defaults
    reason: "Retention passes over a topic that does not state its policy (cases/retention/defaults.yaml)."
  min-lag-respected/lag-ignored/in-background:
    kind: bug
    case: bugs/kfake-minimum-lag-ignored
    reason: "The minimum lag is accepted and ignored (cases/bugs/kfake-minimum-lag-ignored.yaml)."
  records-intact/append-time-ignored:
    kind: bug
    case: lookup/append-time
    reason: "LogAppendTime is accepted and ignored (cases/timestamps/log-append-time-replaces-a-backdated-one.yaml)."
  keyless-rejected/keyless-accepted:
    kind: bug
    case: bugs/kfake-keyless-acknowledged
    reason: "A keyless record is acknowledged (cases/bugs/kfake-keyless-acknowledged.yaml)."
  expect/step-accepted/at-append/as-invalid-record:
    kind: bug
    case: limits/future-timestamp-to-the-millisecond
    reason: "The limits on timestamps and on a batch's size are accepted and ignored."
  active-untouched/active-compacted/in-background:
    kind: design
    case: bugs/kafka-8522-tombstone-never-expires
    reason: "There are no segments, so a pass compacts up to the last record."
  prefix-only/hole/in-background:
    kind: design
    case: retention/young-record-in-an-old-batch
    reason: "There are no segments, so each record expires by its own timestamp (cases/bugs/kfake-backdated-batch-erases-fresh-data.yaml)."
known:
  compression/append-time:
    verdict: error
    error: "step 1: cannot read: waited Ns in vain for a read: N.N:N: the broker closed the connection"
    reason: A snappy batch is acknowledged, and no fetch that meets it is answered.
  compression/codec-changes:
    verdict: error
    error: "step 5: cannot read: waited Ns in vain for a read: N.N:N: the broker closed the connection"
    reason: A snappy batch is acknowledged, and no fetch that meets it is answered.
  compression/snappy-batch-is-rewritten:
    verdict: error
    error: "step 2: cannot read: waited Ns in vain for a read: N.N:N: the broker closed the connection"
    reason: A snappy batch is acknowledged, and no fetch that meets it is answered.
  compression/snappy-for-the-topic:
    verdict: error
    error: "step 3: cannot read: waited Ns in vain for a read: N.N:N: the broker closed the connection"
    reason: A snappy batch is acknowledged, and no fetch that meets it is answered.
  lifecycles/compaction-with-odd-times:
    verdict: error
    error: "step 1: cannot read: waited Ns in vain for a read: N.N:N: the broker closed the connection"
    reason: A record with no timestamp is acknowledged, and no fetch or ListOffsets that meets it is answered.
  scheduling/no-timestamp-is-never-overdue:
    verdict: error
    error: "step 1: cannot list offsets: waited Ns in vain for an offset: N.N:N: the broker closed the connection"
    reason: A record with no timestamp is acknowledged, and no fetch or ListOffsets that meets it is answered.
  timestamps/log-append-time:
    verdict: error
    error: "step 3: cannot list offsets: waited Ns in vain for the end offset: N.N:N: the broker closed the connection"
    reason: A record with no timestamp is acknowledged, and no fetch or ListOffsets that meets it is answered.
  timestamps/zero-and-none:
    verdict: error
    error: "step 1: cannot read: waited Ns in vain for a read: N.N:N: the broker closed the connection"
    reason: A record with no timestamp is acknowledged, and no fetch or ListOffsets that meets it is answered.
