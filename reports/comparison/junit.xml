<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="retcon" tests="3008" failures="0" errors="0" time="2072.416">
  <testsuite name="Apache Kafka (live) 4.0.0" tests="376" failures="0" errors="0" time="550.986" skipped="43">
    <testcase classname="Apache Kafka (live) 4.0.0" name="active/beside-dirty-segments" file="cases/active/beside-dirty-segments.yaml" time="0.350">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="active/duplicates-stay" file="cases/active/duplicates-stay.yaml" time="0.360">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="active/long-active-segment" file="cases/active/long-active-segment.yaml" time="0.291">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="active/old-tombstone-stays" file="cases/active/old-tombstone-stays.yaml" time="1.366">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="active/overdue-stays" file="cases/active/overdue-stays.yaml" time="1.357">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="active/pass-stops-at-the-base" file="cases/active/pass-stops-at-the-base.yaml" time="0.579">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="active/rolled-by-size" file="cases/active/rolled-by-size.yaml" time="0.256">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="batches/duplicates-inside" file="cases/batches/duplicates-inside.yaml" time="0.281">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="batches/long-batch" file="cases/batches/long-batch.yaml" time="0.273">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="batches/loses-everything" file="cases/batches/loses-everything.yaml" time="0.366">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="batches/loses-first" file="cases/batches/loses-first.yaml" time="0.280">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="batches/loses-last" file="cases/batches/loses-last.yaml" time="0.367">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="batches/loses-middle" file="cases/batches/loses-middle.yaml" time="0.332">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="batches/shrinks-pass-by-pass" file="cases/batches/shrinks-pass-by-pass.yaml" time="1.342">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="batches/tombstone-expires-beside-values" file="cases/batches/tombstone-expires-beside-values.yaml" time="1.711">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="bounded-map/fills-inside-a-batch" file="cases/bounded-map/fills-inside-a-batch.yaml" time="0.014">
      <skipped message="the size of a broker&#39;s cleaner map is not a topic setting">the size of a broker&#39;s cleaner map is not a topic setting</skipped>
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="bounded-map/later-segments-wait" file="cases/bounded-map/later-segments-wait.yaml" time="0.001">
      <skipped message="the size of a broker&#39;s cleaner map is not a topic setting">the size of a broker&#39;s cleaner map is not a topic setting</skipped>
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="bounded-map/split-segment-counts-twice" file="cases/bounded-map/split-segment-counts-twice.yaml" time="0.000">
      <skipped message="the size of a broker&#39;s cleaner map is not a topic setting">the size of a broker&#39;s cleaner map is not a topic setting</skipped>
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="bounded-map/stops-at-a-repeated-key" file="cases/bounded-map/stops-at-a-repeated-key.yaml" time="0.003">
      <skipped message="the size of a broker&#39;s cleaner map is not a topic setting">the size of a broker&#39;s cleaner map is not a topic setting</skipped>
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="bounded-map/tombstone-beyond-the-map-stays" file="cases/bounded-map/tombstone-beyond-the-map-stays.yaml" time="0.005">
      <skipped message="the size of a broker&#39;s cleaner map is not a topic setting">the size of a broker&#39;s cleaner map is not a topic setting</skipped>
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="bugs/automq-304-latest-values-lost" file="cases/bugs/automq-304-latest-values-lost.yaml" time="1.409">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="bugs/kafka-13727-abort-beyond-the-map" file="cases/bugs/kafka-13727-abort-beyond-the-map.yaml" time="0.008">
      <skipped message="the size of a broker&#39;s cleaner map is not a topic setting">the size of a broker&#39;s cleaner map is not a topic setting</skipped>
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="bugs/kafka-14055-key-like-a-marker" file="cases/bugs/kafka-14055-key-like-a-marker.yaml" time="1.780">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="bugs/kafka-17076-end-offset-lost" file="cases/bugs/kafka-17076-end-offset-lost.yaml" time="0.000">
      <skipped message="needs restart">needs restart</skipped>
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="bugs/kafka-3802-restart-resets-age" file="cases/bugs/kafka-3802-restart-resets-age.yaml" time="0.000">
      <skipped message="needs restart">needs restart</skipped>
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="bugs/kafka-3894-more-keys-than-the-map" file="cases/bugs/kafka-3894-more-keys-than-the-map.yaml" time="0.008">
      <skipped message="the size of a broker&#39;s cleaner map is not a topic setting">the size of a broker&#39;s cleaner map is not a topic setting</skipped>
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="bugs/kafka-4099-roll-on-every-append" file="cases/bugs/kafka-4099-roll-on-every-append.yaml" time="0.130">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="bugs/kafka-7385-only-empty-batches" file="cases/bugs/kafka-7385-only-empty-batches.yaml" time="2.174">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="bugs/kafka-8351-marker-dropped-before-its-data" file="cases/bugs/kafka-8351-marker-dropped-before-its-data.yaml" time="0.935">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="bugs/kafka-8522-tombstone-never-expires" file="cases/bugs/kafka-8522-tombstone-never-expires.yaml" time="4.548">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="bugs/kfake-backdated-batch-erases-fresh-data" file="cases/bugs/kfake-backdated-batch-erases-fresh-data.yaml" time="0.455">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="bugs/kfake-keyless-acknowledged" file="cases/bugs/kfake-keyless-acknowledged.yaml" time="0.362">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="bugs/kfake-minimum-lag-ignored" file="cases/bugs/kfake-minimum-lag-ignored.yaml" time="0.616">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="bugs/kfake-open-transaction-displaces" file="cases/bugs/kfake-open-transaction-displaces.yaml" time="1.038">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="bugs/kfake-retention-on-a-compacted-log" file="cases/bugs/kfake-retention-on-a-compacted-log.yaml" time="1.527">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="bugs/kfake-rewritten-batch-expires-early" file="cases/bugs/kfake-rewritten-batch-expires-early.yaml" time="0.652">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="bugs/kfake-value-and-tombstone-go-together" file="cases/bugs/kfake-value-and-tombstone-go-together.yaml" time="0.380">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="bugs/klevdb-empty-value-purged" file="cases/bugs/klevdb-empty-value-purged.yaml" time="0.299">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="bugs/klevdb-future-record-holds-tombstones" file="cases/bugs/klevdb-future-record-holds-tombstones.yaml" time="1.636">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="bugs/klevdb-keyless-displaces-the-empty-key" file="cases/bugs/klevdb-keyless-displaces-the-empty-key.yaml" time="0.422">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="bugs/liftbridge-active-segment-deleted" file="cases/bugs/liftbridge-active-segment-deleted.yaml" time="0.338">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="bugs/liftbridge-age-from-the-last-record" file="cases/bugs/liftbridge-age-from-the-last-record.yaml" time="0.416">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="bugs/liftbridge-keyless-displaces-the-empty-key" file="cases/bugs/liftbridge-keyless-displaces-the-empty-key.yaml" time="0.462">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="bugs/liftbridge-null-header-value" file="cases/bugs/liftbridge-null-header-value.yaml" time="0.141">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="bugs/nats-4445-tightened-limit" file="cases/bugs/nats-4445-tightened-limit.yaml" time="1.203">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="bugs/nats-8505-deleted-value-returns" file="cases/bugs/nats-8505-deleted-value-returns.yaml" time="0.000">
      <skipped message="needs restart">needs restart</skipped>
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="bugs/pulsar-25817-tombstone-outside-a-batch" file="cases/bugs/pulsar-25817-tombstone-outside-a-batch.yaml" time="1.695">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="bugs/redpanda-11922-client-time-holds-retention" file="cases/bugs/redpanda-11922-client-time-holds-retention.yaml" time="1.719">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="bugs/redpanda-13609-trailing-marker" file="cases/bugs/redpanda-13609-trailing-marker.yaml" time="1.517">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="bugs/tansu-default-retention" file="cases/bugs/tansu-default-retention.yaml" time="0.355">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="classics/interview-exercise" file="cases/classics/interview-exercise.yaml" time="2.212">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="classics/interview-exercise-idle" file="cases/classics/interview-exercise-idle.yaml" time="1.635">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="classics/interview-exercise-settled" file="cases/classics/interview-exercise-settled.yaml" time="1.828">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="classics/interview-exercise-to-the-millisecond" file="cases/classics/interview-exercise-to-the-millisecond.yaml" time="2.350">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="classics/toy-six-record" file="cases/classics/toy-six-record.yaml" time="1.605">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="classics/toy-six-record-idle" file="cases/classics/toy-six-record-idle.yaml" time="2.254">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="compaction/across-segments" file="cases/compaction/across-segments.yaml" time="0.735">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="compaction/empty-log" file="cases/compaction/empty-log.yaml" time="0.661">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="compaction/equal-values" file="cases/compaction/equal-values.yaml" time="0.659">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="compaction/hot-key" file="cases/compaction/hot-key.yaml" time="1.038">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="compaction/incremental-passes" file="cases/compaction/incremental-passes.yaml" time="2.192">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="compaction/large-values" file="cases/compaction/large-values.yaml" time="0.637">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="compaction/last-write-wins" file="cases/compaction/last-write-wins.yaml" time="0.777">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="compaction/many-keys" file="cases/compaction/many-keys.yaml" time="2.728">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="compaction/nothing-to-remove" file="cases/compaction/nothing-to-remove.yaml" time="1.012">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="compaction/order-is-not-key-order" file="cases/compaction/order-is-not-key-order.yaml" time="0.697">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="compaction/successor-still-active" file="cases/compaction/successor-still-active.yaml" time="0.878">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="compaction/untouched-keys-outlive-passes" file="cases/compaction/untouched-keys-outlive-passes.yaml" time="1.588">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="compaction/update-reaches-cleaned-part" file="cases/compaction/update-reaches-cleaned-part.yaml" time="1.662">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="compaction/years-old-value" file="cases/compaction/years-old-value.yaml" time="1.793">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="headers/are-not-part-of-the-key" file="cases/headers/are-not-part-of-the-key.yaml" time="1.789">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="headers/many-survive-a-rewrite" file="cases/headers/many-survive-a-rewrite.yaml" time="0.498">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="headers/repeated-null-and-empty" file="cases/headers/repeated-null-and-empty.yaml" time="0.570">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="headers/through-a-rewrite" file="cases/headers/through-a-rewrite.yaml" time="0.811">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="keyless/accepted-under-delete" file="cases/keyless/accepted-under-delete.yaml" time="0.897">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="keyless/policy-switched" file="cases/keyless/policy-switched.yaml" time="1.045">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="keyless/refused" file="cases/keyless/refused.yaml" time="0.282">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="keyless/refused-in-a-transaction" file="cases/keyless/refused-in-a-transaction.yaml" time="0.683">
      <skipped message="cannot append: Broker: Broker failed to validate record">cannot append: Broker: Broker failed to validate record</skipped>
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="keyless/refused-under-both-policies" file="cases/keyless/refused-under-both-policies.yaml" time="0.123">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="keyless/whole-batch-refused" file="cases/keyless/whole-batch-refused.yaml" time="0.750">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="keys/case-and-space" file="cases/keys/case-and-space.yaml" time="0.912">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="keys/differ-in-the-middle" file="cases/keys/differ-in-the-middle.yaml" time="0.791">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="keys/empty-key" file="cases/keys/empty-key.yaml" time="1.245">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="keys/hash-collisions" file="cases/keys/hash-collisions.yaml" time="1.557">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="keys/long" file="cases/keys/long.yaml" time="0.746">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="keys/longer-than-16-bits" file="cases/keys/longer-than-16-bits.yaml" time="0.585">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="keys/look-like-numbers" file="cases/keys/look-like-numbers.yaml" time="0.745">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="keys/not-text" file="cases/keys/not-text.yaml" time="0.674">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="keys/prefixes" file="cases/keys/prefixes.yaml" time="0.654">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="keys/unicode-look-alikes" file="cases/keys/unicode-look-alikes.yaml" time="0.827">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="keys/zero-bytes" file="cases/keys/zero-bytes.yaml" time="0.750">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="lag/backdated-within-a-long-lag" file="cases/lag/backdated-within-a-long-lag.yaml" time="0.782">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="lag/counts-from-the-timestamp" file="cases/lag/counts-from-the-timestamp.yaml" time="0.733">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="lag/does-not-hold-retention" file="cases/lag/does-not-hold-retention.yaml" time="1.877">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="lag/emptied-segment-ages-from-its-last-write" file="cases/lag/emptied-segment-ages-from-its-last-write.yaml" time="1.217">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="lag/future-timestamp" file="cases/lag/future-timestamp.yaml" time="0.979">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="lag/old-segment-then-young" file="cases/lag/old-segment-then-young.yaml" time="2.522">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="lag/one-millisecond" file="cases/lag/one-millisecond.yaml" time="2.241">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="lag/outlasts-a-tombstones-stay" file="cases/lag/outlasts-a-tombstones-stay.yaml" time="2.497">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="lag/overdue-but-young" file="cases/lag/overdue-but-young.yaml" time="0.522">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="lag/past-32-bits" file="cases/lag/past-32-bits.yaml" time="2.900">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="lag/protects-then-releases" file="cases/lag/protects-then-releases.yaml" time="3.189">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="lag/to-the-millisecond" file="cases/lag/to-the-millisecond.yaml" time="2.542">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="lag/young-record-in-an-old-segment" file="cases/lag/young-record-in-an-old-segment.yaml" time="2.114">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="lag/young-record-in-the-middle" file="cases/lag/young-record-in-the-middle.yaml" time="0.731">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="lag/young-segment-then-old" file="cases/lag/young-segment-then-old.yaml" time="0.956">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="lag/zero-protects-nothing" file="cases/lag/zero-protects-nothing.yaml" time="0.490">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="lifecycles/a-hundred-daily-passes" file="cases/lifecycles/a-hundred-daily-passes.yaml" time="0.062">
      <skipped message="the case would take over 20s of real time">the case would take over 20s of real time</skipped>
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="lifecycles/compaction" file="cases/lifecycles/compaction.yaml" time="4.274">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="lifecycles/compaction-across-restarts" file="cases/lifecycles/compaction-across-restarts.yaml" time="0.000">
      <skipped message="needs restart">needs restart</skipped>
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="lifecycles/compaction-after-retention" file="cases/lifecycles/compaction-after-retention.yaml" time="0.001">
      <skipped message="the case would take over 20s of real time">the case would take over 20s of real time</skipped>
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="lifecycles/compaction-after-trimming" file="cases/lifecycles/compaction-after-trimming.yaml" time="5.391">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="lifecycles/compaction-in-transactions" file="cases/lifecycles/compaction-in-transactions.yaml" time="12.183">
      <skipped message="needs clean, since filler cannot make this log dirty">needs clean, since filler cannot make this log dirty</skipped>
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="lifecycles/compaction-of-a-long-log" file="cases/lifecycles/compaction-of-a-long-log.yaml" time="4.599">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="lifecycles/compaction-of-odd-records" file="cases/lifecycles/compaction-of-odd-records.yaml" time="4.421">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="lifecycles/compaction-pass-after-pass" file="cases/lifecycles/compaction-pass-after-pass.yaml" time="12.995">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="lifecycles/compaction-under-log-append-time" file="cases/lifecycles/compaction-under-log-append-time.yaml" time="4.341">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="lifecycles/compaction-with-a-lag" file="cases/lifecycles/compaction-with-a-lag.yaml" time="13.058">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="lifecycles/compaction-with-odd-times" file="cases/lifecycles/compaction-with-odd-times.yaml" time="4.285">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="lifecycles/retention" file="cases/lifecycles/retention.yaml" time="3.035">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="lifecycles/retention-after-trimming" file="cases/lifecycles/retention-after-trimming.yaml" time="3.563">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="lifecycles/retention-of-transactions" file="cases/lifecycles/retention-of-transactions.yaml" time="12.160">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="lifecycles/retention-under-log-append-time" file="cases/lifecycles/retention-under-log-append-time.yaml" time="3.048">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="limits/batch-size-to-the-byte" file="cases/limits/batch-size-to-the-byte.yaml" time="0.161">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="limits/future-timestamp-to-the-millisecond" file="cases/limits/future-timestamp-to-the-millisecond.yaml" time="0.208">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="limits/larger-than-a-segment" file="cases/limits/larger-than-a-segment.yaml" time="0.117">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="limits/past-timestamp-to-the-millisecond" file="cases/limits/past-timestamp-to-the-millisecond.yaml" time="0.244">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="limits/refused-batch-displaces-nothing" file="cases/limits/refused-batch-displaces-nothing.yaml" time="0.547">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="merging/by-size-before-cleaning" file="cases/merging/by-size-before-cleaning.yaml" time="0.864">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="merging/exact-fit" file="cases/merging/exact-fit.yaml" time="0.879">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="merging/last-batch-leaves-a-header" file="cases/merging/last-batch-leaves-a-header.yaml" time="1.014">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="merging/limited-by-the-offset-index" file="cases/merging/limited-by-the-offset-index.yaml" time="0.894">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="merging/limited-by-the-time-index" file="cases/merging/limited-by-the-time-index.yaml" time="0.955">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="merging/one-byte-over" file="cases/merging/one-byte-over.yaml" time="0.812">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="merging/stamped-tombstone-grows" file="cases/merging/stamped-tombstone-grows.yaml" time="0.655">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="myths/any-old-segment-goes" file="cases/myths/any-old-segment-goes.yaml" time="0.611">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="myths/both-policies-bound-age" file="cases/myths/both-policies-bound-age.yaml" time="0.004">
      <skipped message="the case would take over 20s of real time">the case would take over 20s of real time</skipped>
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="myths/compact-obeys-retention" file="cases/myths/compact-obeys-retention.yaml" time="1.898">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="myths/compacted-log-takes-keyless" file="cases/myths/compacted-log-takes-keyless.yaml" time="0.262">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="myths/compaction-renumbers" file="cases/myths/compaction-renumbers.yaml" time="0.553">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="myths/delete-retention-keeps-old-values" file="cases/myths/delete-retention-keeps-old-values.yaml" time="0.444">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="myths/dirty-ratio-counts-duplicates" file="cases/myths/dirty-ratio-counts-duplicates.yaml" time="1.125">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="myths/max-lag-protects" file="cases/myths/max-lag-protects.yaml" time="1.724">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="myths/nothing-outlives-retention" file="cases/myths/nothing-outlives-retention.yaml" time="1.266">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="myths/one-record-for-each-key" file="cases/myths/one-record-for-each-key.yaml" time="0.463">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="myths/reading-deletes" file="cases/myths/reading-deletes.yaml" time="0.527">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="myths/retention-spares-the-active-segment" file="cases/myths/retention-spares-the-active-segment.yaml" time="1.413">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="myths/segments-roll-by-the-clock" file="cases/myths/segments-roll-by-the-clock.yaml" time="1.445">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="myths/segments-roll-on-a-timer" file="cases/myths/segments-roll-on-a-timer.yaml" time="1.482">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="myths/size-limit-is-a-ceiling" file="cases/myths/size-limit-is-a-ceiling.yaml" time="0.811">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="myths/tombstone-ages-from-its-write" file="cases/myths/tombstone-ages-from-its-write.yaml" time="3.429">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="myths/tombstone-deletes-at-once" file="cases/myths/tombstone-deletes-at-once.yaml" time="0.361">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="policies/both-do-their-work" file="cases/policies/both-do-their-work.yaml" time="2.057">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="policies/both-in-the-other-order" file="cases/policies/both-in-the-other-order.yaml" time="2.045">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="policies/compact-ignores-size" file="cases/policies/compact-ignores-size.yaml" time="0.389">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="policies/delete-does-not-compact" file="cases/policies/delete-does-not-compact.yaml" time="0.499">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="policies/emptied-segment-ages-from-its-last-write" file="cases/policies/emptied-segment-ages-from-its-last-write.yaml" time="2.331">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="policies/merged-segment-is-as-young-as-its-newest" file="cases/policies/merged-segment-is-as-young-as-its-newest.yaml" time="4.182">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="policies/neither" file="cases/policies/neither.yaml" time="1.798">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="policies/old-successor-of-a-young-value" file="cases/policies/old-successor-of-a-young-value.yaml" time="0.616">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="policies/removed-record-no-longer-holds-a-segment" file="cases/policies/removed-record-no-longer-holds-a-segment.yaml" time="0.688">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="policies/retention-takes-a-tombstone" file="cases/policies/retention-takes-a-tombstone.yaml" time="3.250">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="policies/rewrite-does-not-renew-a-segment" file="cases/policies/rewrite-does-not-renew-a-segment.yaml" time="1.538">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="questions/why-both-value-and-tombstone" file="cases/questions/why-both-value-and-tombstone.yaml" time="0.809">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="questions/why-did-my-records-vanish" file="cases/questions/why-did-my-records-vanish.yaml" time="0.275">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="questions/why-did-my-topic-go-empty" file="cases/questions/why-did-my-topic-go-empty.yaml" time="1.339">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="questions/why-does-it-never-compact" file="cases/questions/why-does-it-never-compact.yaml" time="0.304">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="questions/why-is-day-old-data-still-here" file="cases/questions/why-is-day-old-data-still-here.yaml" time="1.358">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="questions/why-is-nothing-deleted" file="cases/questions/why-is-nothing-deleted.yaml" time="1.647">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="questions/why-is-the-tombstone-still-here" file="cases/questions/why-is-the-tombstone-still-here.yaml" time="1.703">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="readers/across-emptied-segments" file="cases/readers/across-emptied-segments.yaml" time="0.651">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="readers/at-the-end" file="cases/readers/at-the-end.yaml" time="0.608">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="readers/from-every-offset" file="cases/readers/from-every-offset.yaml" time="1.123">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="readers/gap-at-the-front" file="cases/readers/gap-at-the-front.yaml" time="0.501">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="readers/gap-at-the-tail" file="cases/readers/gap-at-the-tail.yaml" time="1.955">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="readers/index-after-a-rewrite" file="cases/readers/index-after-a-rewrite.yaml" time="1.299">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="readers/inside-a-batch" file="cases/readers/inside-a-batch.yaml" time="0.289">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="readers/many-segments" file="cases/readers/many-segments.yaml" time="0.519">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="readers/overtaken-by-retention" file="cases/readers/overtaken-by-retention.yaml" time="2.465">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="readers/slow-reader-sees-the-delete" file="cases/readers/slow-reader-sees-the-delete.yaml" time="0.579">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="readers/too-slow-for-the-delete" file="cases/readers/too-slow-for-the-delete.yaml" time="1.851">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="restarts/aborted-stays-aborted" file="cases/restarts/aborted-stays-aborted.yaml" time="0.000">
      <skipped message="needs restart">needs restart</skipped>
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="restarts/active-segment-stays-active" file="cases/restarts/active-segment-stays-active.yaml" time="0.000">
      <skipped message="needs restart">needs restart</skipped>
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="restarts/after-compaction" file="cases/restarts/after-compaction.yaml" time="0.000">
      <skipped message="needs restart">needs restart</skipped>
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="restarts/after-retention" file="cases/restarts/after-retention.yaml" time="0.000">
      <skipped message="needs restart">needs restart</skipped>
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="restarts/after-size-retention" file="cases/restarts/after-size-retention.yaml" time="0.000">
      <skipped message="needs restart">needs restart</skipped>
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="restarts/after-trimming" file="cases/restarts/after-trimming.yaml" time="0.000">
      <skipped message="needs restart">needs restart</skipped>
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="restarts/checkpoint-survives" file="cases/restarts/checkpoint-survives.yaml" time="0.000">
      <skipped message="needs restart">needs restart</skipped>
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="restarts/cleaner-still-knows-old-keys" file="cases/restarts/cleaner-still-knows-old-keys.yaml" time="0.000">
      <skipped message="needs restart">needs restart</skipped>
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="restarts/crash-after-one-check" file="cases/restarts/crash-after-one-check.yaml" time="0.000">
      <skipped message="needs restart">needs restart</skipped>
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="restarts/crash-after-one-pass" file="cases/restarts/crash-after-one-pass.yaml" time="0.000">
      <skipped message="needs restart">needs restart</skipped>
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="restarts/everything-comes-back" file="cases/restarts/everything-comes-back.yaml" time="0.000">
      <skipped message="needs restart">needs restart</skipped>
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="restarts/headers-and-timestamps" file="cases/restarts/headers-and-timestamps.yaml" time="0.000">
      <skipped message="needs restart">needs restart</skipped>
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="restarts/index-counts-afresh" file="cases/restarts/index-counts-afresh.yaml" time="0.000">
      <skipped message="needs restart">needs restart</skipped>
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="restarts/lag-still-counts" file="cases/restarts/lag-still-counts.yaml" time="0.001">
      <skipped message="needs restart">needs restart</skipped>
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="restarts/never-written" file="cases/restarts/never-written.yaml" time="0.000">
      <skipped message="needs restart">needs restart</skipped>
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="restarts/newest-timestamp-is-recovered" file="cases/restarts/newest-timestamp-is-recovered.yaml" time="0.000">
      <skipped message="needs restart">needs restart</skipped>
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="restarts/open-stays-open" file="cases/restarts/open-stays-open.yaml" time="0.000">
      <skipped message="needs restart">needs restart</skipped>
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="restarts/settings-survive" file="cases/restarts/settings-survive.yaml" time="0.000">
      <skipped message="needs restart">needs restart</skipped>
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="restarts/tombstone-keeps-its-stay" file="cases/restarts/tombstone-keeps-its-stay.yaml" time="0.000">
      <skipped message="needs restart">needs restart</skipped>
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="restarts/when-all-has-expired" file="cases/restarts/when-all-has-expired.yaml" time="0.000">
      <skipped message="needs restart">needs restart</skipped>
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="retention/active-segment-in-use" file="cases/retention/active-segment-in-use.yaml" time="1.624">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="retention/age-past-32-bits" file="cases/retention/age-past-32-bits.yaml" time="1.823">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="retention/backdated-records-go-at-once" file="cases/retention/backdated-records-go-at-once.yaml" time="0.675">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="retention/backdated-within-a-long-limit" file="cases/retention/backdated-within-a-long-limit.yaml" time="0.380">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="retention/closing-does-not-renew-a-segment" file="cases/retention/closing-does-not-renew-a-segment.yaml" time="1.359">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="retention/defaults" file="cases/retention/defaults.yaml" time="2.765">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="retention/everything-expires" file="cases/retention/everything-expires.yaml" time="3.281">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="retention/expired-between-young" file="cases/retention/expired-between-young.yaml" time="2.738">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="retention/future-timestamp" file="cases/retention/future-timestamp.yaml" time="2.918">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="retention/idle-active-segment" file="cases/retention/idle-active-segment.yaml" time="1.402">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="retention/is-not-the-cleaners-work" file="cases/retention/is-not-the-cleaners-work.yaml" time="1.440">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="retention/longest-limit" file="cases/retention/longest-limit.yaml" time="0.372">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="retention/many-segments-at-once" file="cases/retention/many-segments-at-once.yaml" time="2.304">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="retention/oldest-goes-first" file="cases/retention/oldest-goes-first.yaml" time="4.352">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="retention/past-31-bits" file="cases/retention/past-31-bits.yaml" time="2.880">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="retention/past-32-bits" file="cases/retention/past-32-bits.yaml" time="2.874">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="retention/to-the-millisecond" file="cases/retention/to-the-millisecond.yaml" time="2.829">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="retention/unlimited" file="cases/retention/unlimited.yaml" time="0.579">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="retention/unlimited-spares-ancient-records" file="cases/retention/unlimited-spares-ancient-records.yaml" time="0.383">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="retention/young-record-in-an-old-batch" file="cases/retention/young-record-in-an-old-batch.yaml" time="0.470">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="retention/young-record-in-an-old-segment" file="cases/retention/young-record-in-an-old-segment.yaml" time="2.993">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="retention/young-record-in-the-active-batch" file="cases/retention/young-record-in-the-active-batch.yaml" time="0.262">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="retention/zero" file="cases/retention/zero.yaml" time="1.933">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="retention/zero-takes-a-backdated-record" file="cases/retention/zero-takes-a-backdated-record.yaml" time="0.370">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="rolling/batch-is-never-split" file="cases/rolling/batch-is-never-split.yaml" time="0.280">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="rolling/by-each-batchs-newest-timestamp" file="cases/rolling/by-each-batchs-newest-timestamp.yaml" time="0.250">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="rolling/empty-segment-never-rolls" file="cases/rolling/empty-segment-never-rolls.yaml" time="0.269">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="rolling/full-offset-index" file="cases/rolling/full-offset-index.yaml" time="0.302">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="rolling/full-time-index" file="cases/rolling/full-time-index.yaml" time="0.134">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="rolling/index-interval-to-the-byte" file="cases/rolling/index-interval-to-the-byte.yaml" time="0.220">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="rolling/index-with-no-room" file="cases/rolling/index-with-no-room.yaml" time="0.548">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="rolling/internal-segment-bytes" file="cases/rolling/internal-segment-bytes.yaml" time="0.036">
      <skipped message="cannot create a topic: Unknown topic config name: internal.segment.bytes">cannot create a topic: Unknown topic config name: internal.segment.bytes</skipped>
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="rolling/max-lag-under-compact" file="cases/rolling/max-lag-under-compact.yaml" time="1.416">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="rolling/max-lag-under-delete" file="cases/rolling/max-lag-under-delete.yaml" time="1.418">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="rolling/segment-ms-past-32-bits" file="cases/rolling/segment-ms-past-32-bits.yaml" time="1.278">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="rolling/size-to-the-byte" file="cases/rolling/size-to-the-byte.yaml" time="0.230">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="rolling/time-to-the-millisecond" file="cases/rolling/time-to-the-millisecond.yaml" time="1.458">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="rolling/timestamp-zero-is-a-timestamp" file="cases/rolling/timestamp-zero-is-a-timestamp.yaml" time="0.055">
      <skipped message="librdkafka turns a timestamp of 0 into the present">librdkafka turns a timestamp of 0 into the present</skipped>
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="rolling/without-timestamps" file="cases/rolling/without-timestamps.yaml" time="1.492">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="scheduling/active-bytes-do-not-count" file="cases/scheduling/active-bytes-do-not-count.yaml" time="1.237">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="scheduling/checkpoint-below-the-start" file="cases/scheduling/checkpoint-below-the-start.yaml" time="3.108">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="scheduling/clean-segments-are-never-overdue" file="cases/scheduling/clean-segments-are-never-overdue.yaml" time="2.847">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="scheduling/every-clean-segment-counts" file="cases/scheduling/every-clean-segment-counts.yaml" time="0.911">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="scheduling/max-lag-to-the-millisecond" file="cases/scheduling/max-lag-to-the-millisecond.yaml" time="2.039">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="scheduling/no-timestamp-is-never-overdue" file="cases/scheduling/no-timestamp-is-never-overdue.yaml" time="0.312">
      <skipped message="librdkafka turns a timestamp of 0 into the present">librdkafka turns a timestamp of 0 into the present</skipped>
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="scheduling/overdue-behind-a-young-segment" file="cases/scheduling/overdue-behind-a-young-segment.yaml" time="0.969">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="scheduling/ratio-exceeded-by-a-byte" file="cases/scheduling/ratio-exceeded-by-a-byte.yaml" time="0.811">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="scheduling/ratio-must-be-exceeded" file="cases/scheduling/ratio-must-be-exceeded.yaml" time="1.089">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="scheduling/ratio-of-one" file="cases/scheduling/ratio-of-one.yaml" time="0.601">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="settings/checkpoint-outlives-the-policy" file="cases/settings/checkpoint-outlives-the-policy.yaml" time="1.379">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="settings/compaction-turned-off" file="cases/settings/compaction-turned-off.yaml" time="2.019">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="settings/compaction-turned-on" file="cases/settings/compaction-turned-on.yaml" time="2.052">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="settings/deletion-turned-on" file="cases/settings/deletion-turned-on.yaml" time="1.432">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="settings/lag-lowered" file="cases/settings/lag-lowered.yaml" time="1.054">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="settings/lag-raised" file="cases/settings/lag-raised.yaml" time="1.007">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="settings/others-are-left-alone" file="cases/settings/others-are-left-alone.yaml" time="2.180">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="settings/ratio-lowered" file="cases/settings/ratio-lowered.yaml" time="1.072">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="settings/retention-lowered" file="cases/settings/retention-lowered.yaml" time="2.091">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="settings/retention-raised" file="cases/settings/retention-raised.yaml" time="0.589">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="settings/segment-limits-changed" file="cases/settings/segment-limits-changed.yaml" time="1.266">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="settings/size-limit-raised" file="cases/settings/size-limit-raised.yaml" time="1.127">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="settings/size-limits-below-old-records" file="cases/settings/size-limits-below-old-records.yaml" time="0.580">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="settings/stay-lowered" file="cases/settings/stay-lowered.yaml" time="2.891">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="settings/stay-raised" file="cases/settings/stay-raised.yaml" time="3.027">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="size/active-segment-counts" file="cases/size/active-segment-counts.yaml" time="0.656">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="size/append-after-everything-went" file="cases/size/append-after-everything-went.yaml" time="0.736">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="size/compacted-bytes-no-longer-count" file="cases/size/compacted-bytes-no-longer-count.yaml" time="1.267">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="size/compacted-log-keeps-its-limit" file="cases/size/compacted-log-keeps-its-limit.yaml" time="0.386">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="size/exactly-at-the-limit" file="cases/size/exactly-at-the-limit.yaml" time="0.645">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="size/keys-count" file="cases/size/keys-count.yaml" time="0.400">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="size/large-segment-in-front" file="cases/size/large-segment-in-front.yaml" time="0.840">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="size/large-segment-in-the-middle" file="cases/size/large-segment-in-the-middle.yaml" time="1.039">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="size/long-log-keeps-its-limit" file="cases/size/long-log-keeps-its-limit.yaml" time="2.117">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="size/oldest-segments-go" file="cases/size/oldest-segments-go.yaml" time="0.984">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="size/past-32-bits" file="cases/size/past-32-bits.yaml" time="1.212">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="size/roomy-limit-does-not-stop-expiry" file="cases/size/roomy-limit-does-not-stop-expiry.yaml" time="1.856">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="size/size-before-age" file="cases/size/size-before-age.yaml" time="0.666">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="size/steady-writes" file="cases/size/steady-writes.yaml" time="1.688">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="size/trimmed-segments-no-longer-count" file="cases/size/trimmed-segments-no-longer-count.yaml" time="0.385">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="size/under-both-policies" file="cases/size/under-both-policies.yaml" time="0.518">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="size/under-the-limit" file="cases/size/under-the-limit.yaml" time="0.498">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="size/unlimited" file="cases/size/unlimited.yaml" time="0.776">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="size/what-is-left-equals-the-limit" file="cases/size/what-is-left-equals-the-limit.yaml" time="0.866">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="size/what-is-left-is-a-byte-short" file="cases/size/what-is-left-is-a-byte-short.yaml" time="0.842">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="size/with-no-age-limit" file="cases/size/with-no-age-limit.yaml" time="0.472">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="size/zero" file="cases/size/zero.yaml" time="0.985">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="stories/both-policies" file="cases/stories/both-policies.yaml" time="2.097">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="stories/erasure-that-did-not-happen" file="cases/stories/erasure-that-did-not-happen.yaml" time="0.014">
      <skipped message="the case would take over 20s of real time">the case would take over 20s of real time</skipped>
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="stories/erasure-with-a-deadline" file="cases/stories/erasure-with-a-deadline.yaml" time="6.383">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="stories/erasure-with-a-deadline-idle" file="cases/stories/erasure-with-a-deadline-idle.yaml" time="1.460">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="stories/keeping-up" file="cases/stories/keeping-up.yaml" time="1.614">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="stories/nine-day-outage" file="cases/stories/nine-day-outage.yaml" time="4.775">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="stories/profile-demo" file="cases/stories/profile-demo.yaml" time="1.471">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="stories/rebuilding-a-table" file="cases/stories/rebuilding-a-table.yaml" time="1.334">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="stories/trimming-a-compacted-log" file="cases/stories/trimming-a-compacted-log.yaml" time="0.138">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="stories/trimming-by-hand" file="cases/stories/trimming-by-hand.yaml" time="1.146">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="stories/two-limits-age-first" file="cases/stories/two-limits-age-first.yaml" time="2.689">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="stories/two-limits-size-first" file="cases/stories/two-limits-size-first.yaml" time="1.578">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="stories/watching-segments-go" file="cases/stories/watching-segments-go.yaml" time="15.037">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="timestamps/backdated-delete-wins" file="cases/timestamps/backdated-delete-wins.yaml" time="1.715">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="timestamps/batch-loses-its-base" file="cases/timestamps/batch-loses-its-base.yaml" time="0.511">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="timestamps/beside-a-tombstones-deadline" file="cases/timestamps/beside-a-tombstones-deadline.yaml" time="1.721">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="timestamps/log-append-time" file="cases/timestamps/log-append-time.yaml" time="0.172">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="timestamps/log-append-time-and-lag" file="cases/timestamps/log-append-time-and-lag.yaml" time="3.719">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="timestamps/log-append-time-and-retention" file="cases/timestamps/log-append-time-and-retention.yaml" time="2.007">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="timestamps/none-ages-from-the-last-write" file="cases/timestamps/none-ages-from-the-last-write.yaml" time="4.657">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="timestamps/offset-decides-not-timestamp" file="cases/timestamps/offset-decides-not-timestamp.yaml" time="0.535">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="timestamps/order-is-not-time-order" file="cases/timestamps/order-is-not-time-order.yaml" time="0.941">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="timestamps/rewrite-keeps-them" file="cases/timestamps/rewrite-keeps-them.yaml" time="0.171">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="timestamps/superseded-without-one" file="cases/timestamps/superseded-without-one.yaml" time="0.456">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="timestamps/type-switched" file="cases/timestamps/type-switched.yaml" time="0.800">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="timestamps/zero-and-none" file="cases/timestamps/zero-and-none.yaml" time="0.038">
      <skipped message="librdkafka turns a timestamp of 0 into the present">librdkafka turns a timestamp of 0 into the present</skipped>
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="timestamps/zero-is-ancient" file="cases/timestamps/zero-is-ancient.yaml" time="0.038">
      <skipped message="librdkafka turns a timestamp of 0 into the present">librdkafka turns a timestamp of 0 into the present</skipped>
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="tombstones/backdated" file="cases/tombstones/backdated.yaml" time="0.466">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="tombstones/closed-long-before-the-pass" file="cases/tombstones/closed-long-before-the-pass.yaml" time="1.575">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="tombstones/deadline-to-the-millisecond" file="cases/tombstones/deadline-to-the-millisecond.yaml" time="3.635">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="tombstones/default-stay" file="cases/tombstones/default-stay.yaml" time="2.655">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="tombstones/every-key-deleted" file="cases/tombstones/every-key-deleted.yaml" time="1.803">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="tombstones/first-pass-comes-late" file="cases/tombstones/first-pass-comes-late.yaml" time="2.751">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="tombstones/key-written-again" file="cases/tombstones/key-written-again.yaml" time="1.919">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="tombstones/mean-nothing-under-delete" file="cases/tombstones/mean-nothing-under-delete.yaml" time="1.834">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="tombstones/of-the-empty-key" file="cases/tombstones/of-the-empty-key.yaml" time="1.586">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="tombstones/passes-do-not-extend-the-stay" file="cases/tombstones/passes-do-not-extend-the-stay.yaml" time="2.642">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="tombstones/passes-do-not-shorten-the-stay" file="cases/tombstones/passes-do-not-shorten-the-stay.yaml" time="1.565">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="tombstones/second-delete-starts-afresh" file="cases/tombstones/second-delete-starts-afresh.yaml" time="3.992">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="tombstones/separate-deadlines" file="cases/tombstones/separate-deadlines.yaml" time="3.940">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="tombstones/stamped-in-the-future" file="cases/tombstones/stamped-in-the-future.yaml" time="1.668">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="tombstones/stay-for-ever" file="cases/tombstones/stay-for-ever.yaml" time="1.670">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="tombstones/stay-is-not-retention" file="cases/tombstones/stay-is-not-retention.yaml" time="1.650">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="tombstones/stay-past-32-bits" file="cases/tombstones/stay-past-32-bits.yaml" time="4.104">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="tombstones/stay-then-go" file="cases/tombstones/stay-then-go.yaml" time="2.850">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="tombstones/value-in-an-earlier-segment" file="cases/tombstones/value-in-an-earlier-segment.yaml" time="3.105">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="tombstones/without-a-value" file="cases/tombstones/without-a-value.yaml" time="1.923">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="tombstones/zero-stay" file="cases/tombstones/zero-stay.yaml" time="0.575">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="tombstones/zero-stay-takes-two-passes" file="cases/tombstones/zero-stay-takes-two-passes.yaml" time="0.746">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="transactions/abort-in-a-later-segment" file="cases/transactions/abort-in-a-later-segment.yaml" time="1.896">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="transactions/abort-still-active" file="cases/transactions/abort-still-active.yaml" time="1.016">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="transactions/aborted-and-too-young" file="cases/transactions/aborted-and-too-young.yaml" time="1.089">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="transactions/aborted-delete" file="cases/transactions/aborted-delete.yaml" time="2.479">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="transactions/aborted-displaces-nothing" file="cases/transactions/aborted-displaces-nothing.yaml" time="1.566">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="transactions/aborted-leaves-no-trace" file="cases/transactions/aborted-leaves-no-trace.yaml" time="1.119">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="transactions/aborted-value-after-a-delete" file="cases/transactions/aborted-value-after-a-delete.yaml" time="1.037">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="transactions/committed-supersedes" file="cases/transactions/committed-supersedes.yaml" time="1.515">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="transactions/delete-committed-late" file="cases/transactions/delete-committed-late.yaml" time="4.156">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="transactions/interleaved" file="cases/transactions/interleaved.yaml" time="2.564">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="transactions/last-write-inside-one" file="cases/transactions/last-write-inside-one.yaml" time="1.440">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="transactions/marker-keeps-a-segment-young" file="cases/transactions/marker-keeps-a-segment-young.yaml" time="11.811">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="transactions/marker-outlives-its-data" file="cases/transactions/marker-outlives-its-data.yaml" time="2.305">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="transactions/name-used-again" file="cases/transactions/name-used-again.yaml" time="2.347">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="transactions/offset-order-not-commit-order" file="cases/transactions/offset-order-not-commit-order.yaml" time="2.218">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="transactions/oldest-open-one-counts" file="cases/transactions/oldest-open-one-counts.yaml" time="2.495">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="transactions/open-delete" file="cases/transactions/open-delete.yaml" time="4.580">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="transactions/open-holds-the-cleaner-back" file="cases/transactions/open-holds-the-cleaner-back.yaml" time="2.219">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="transactions/open-in-the-active-segment" file="cases/transactions/open-in-the-active-segment.yaml" time="0.768">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="transactions/open-then-committed" file="cases/transactions/open-then-committed.yaml" time="2.169">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="transactions/read-from-inside-an-abort" file="cases/transactions/read-from-inside-an-abort.yaml" time="0.882">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="transactions/retention-takes-the-first-half" file="cases/transactions/retention-takes-the-first-half.yaml" time="2.978">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="transactions/trimmed-while-open" file="cases/transactions/trimmed-while-open.yaml" time="1.080">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="trimming/beyond-the-end" file="cases/trimming/beyond-the-end.yaml" time="0.583">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="trimming/everything" file="cases/trimming/everything.yaml" time="0.925">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="trimming/exactly-to-the-offset" file="cases/trimming/exactly-to-the-offset.yaml" time="1.282">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="trimming/frees-many-segments-at-once" file="cases/trimming/frees-many-segments-at-once.yaml" time="0.569">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="trimming/frees-segments-under-compact" file="cases/trimming/frees-segments-under-compact.yaml" time="0.939">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="trimming/frees-whole-segments" file="cases/trimming/frees-whole-segments.yaml" time="1.261">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="trimming/inside-an-active-batch" file="cases/trimming/inside-an-active-batch.yaml" time="0.691">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="trimming/into-a-gap" file="cases/trimming/into-a-gap.yaml" time="1.332">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="trimming/never-goes-back" file="cases/trimming/never-goes-back.yaml" time="0.894">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="trimming/then-compaction" file="cases/trimming/then-compaction.yaml" time="0.941">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="trimming/then-retention" file="cases/trimming/then-retention.yaml" time="4.407">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="trimming/under-an-empty-policy" file="cases/trimming/under-an-empty-policy.yaml" time="0.908">
      <skipped message="waived: Kafka 4.0 allows delete-records only if cleanup.policy includes delete. Kafka 4.4 allows it under an empty policy too.">expect at step 4: the step should succeed, but the log answered policy-violation: cannot delete records: Broker: Policy violation (waived: Kafka 4.0 allows delete-records only if cleanup.policy includes delete. Kafka 4.4 allows it under an empty policy too.)</skipped>
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="values/binary-through-a-rewrite" file="cases/values/binary-through-a-rewrite.yaml" time="0.664">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="values/empty-and-null-alternate" file="cases/values/empty-and-null-alternate.yaml" time="0.587">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="values/empty-is-not-a-tombstone" file="cases/values/empty-is-not-a-tombstone.yaml" time="1.981">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="values/length-boundaries" file="cases/values/length-boundaries.yaml" time="0.494">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.0.0" name="values/look-like-null" file="cases/values/look-like-null.yaml" time="1.833">
    </testcase>
  </testsuite>
  <testsuite name="Apache Kafka (live) 4.4.0" tests="376" failures="0" errors="0" time="629.485" skipped="41">
    <testcase classname="Apache Kafka (live) 4.4.0" name="active/beside-dirty-segments" file="cases/active/beside-dirty-segments.yaml" time="0.397">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="active/duplicates-stay" file="cases/active/duplicates-stay.yaml" time="0.379">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="active/long-active-segment" file="cases/active/long-active-segment.yaml" time="0.330">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="active/old-tombstone-stays" file="cases/active/old-tombstone-stays.yaml" time="1.410">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="active/overdue-stays" file="cases/active/overdue-stays.yaml" time="1.397">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="active/pass-stops-at-the-base" file="cases/active/pass-stops-at-the-base.yaml" time="0.730">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="active/rolled-by-size" file="cases/active/rolled-by-size.yaml" time="0.267">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="batches/duplicates-inside" file="cases/batches/duplicates-inside.yaml" time="0.379">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="batches/long-batch" file="cases/batches/long-batch.yaml" time="0.463">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="batches/loses-everything" file="cases/batches/loses-everything.yaml" time="0.621">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="batches/loses-first" file="cases/batches/loses-first.yaml" time="0.502">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="batches/loses-last" file="cases/batches/loses-last.yaml" time="0.505">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="batches/loses-middle" file="cases/batches/loses-middle.yaml" time="0.587">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="batches/shrinks-pass-by-pass" file="cases/batches/shrinks-pass-by-pass.yaml" time="1.646">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="batches/tombstone-expires-beside-values" file="cases/batches/tombstone-expires-beside-values.yaml" time="1.694">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="bounded-map/fills-inside-a-batch" file="cases/bounded-map/fills-inside-a-batch.yaml" time="0.012">
      <skipped message="the size of a broker&#39;s cleaner map is not a topic setting">the size of a broker&#39;s cleaner map is not a topic setting</skipped>
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="bounded-map/later-segments-wait" file="cases/bounded-map/later-segments-wait.yaml" time="0.000">
      <skipped message="the size of a broker&#39;s cleaner map is not a topic setting">the size of a broker&#39;s cleaner map is not a topic setting</skipped>
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="bounded-map/split-segment-counts-twice" file="cases/bounded-map/split-segment-counts-twice.yaml" time="0.002">
      <skipped message="the size of a broker&#39;s cleaner map is not a topic setting">the size of a broker&#39;s cleaner map is not a topic setting</skipped>
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="bounded-map/stops-at-a-repeated-key" file="cases/bounded-map/stops-at-a-repeated-key.yaml" time="0.001">
      <skipped message="the size of a broker&#39;s cleaner map is not a topic setting">the size of a broker&#39;s cleaner map is not a topic setting</skipped>
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="bounded-map/tombstone-beyond-the-map-stays" file="cases/bounded-map/tombstone-beyond-the-map-stays.yaml" time="0.007">
      <skipped message="the size of a broker&#39;s cleaner map is not a topic setting">the size of a broker&#39;s cleaner map is not a topic setting</skipped>
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="bugs/automq-304-latest-values-lost" file="cases/bugs/automq-304-latest-values-lost.yaml" time="1.788">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="bugs/kafka-13727-abort-beyond-the-map" file="cases/bugs/kafka-13727-abort-beyond-the-map.yaml" time="0.015">
      <skipped message="the size of a broker&#39;s cleaner map is not a topic setting">the size of a broker&#39;s cleaner map is not a topic setting</skipped>
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="bugs/kafka-14055-key-like-a-marker" file="cases/bugs/kafka-14055-key-like-a-marker.yaml" time="2.538">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="bugs/kafka-17076-end-offset-lost" file="cases/bugs/kafka-17076-end-offset-lost.yaml" time="0.000">
      <skipped message="needs restart">needs restart</skipped>
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="bugs/kafka-3802-restart-resets-age" file="cases/bugs/kafka-3802-restart-resets-age.yaml" time="0.000">
      <skipped message="needs restart">needs restart</skipped>
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="bugs/kafka-3894-more-keys-than-the-map" file="cases/bugs/kafka-3894-more-keys-than-the-map.yaml" time="0.010">
      <skipped message="the size of a broker&#39;s cleaner map is not a topic setting">the size of a broker&#39;s cleaner map is not a topic setting</skipped>
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="bugs/kafka-4099-roll-on-every-append" file="cases/bugs/kafka-4099-roll-on-every-append.yaml" time="0.191">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="bugs/kafka-7385-only-empty-batches" file="cases/bugs/kafka-7385-only-empty-batches.yaml" time="3.541">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="bugs/kafka-8351-marker-dropped-before-its-data" file="cases/bugs/kafka-8351-marker-dropped-before-its-data.yaml" time="1.111">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="bugs/kafka-8522-tombstone-never-expires" file="cases/bugs/kafka-8522-tombstone-never-expires.yaml" time="4.702">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="bugs/kfake-backdated-batch-erases-fresh-data" file="cases/bugs/kfake-backdated-batch-erases-fresh-data.yaml" time="0.519">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="bugs/kfake-keyless-acknowledged" file="cases/bugs/kfake-keyless-acknowledged.yaml" time="0.386">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="bugs/kfake-minimum-lag-ignored" file="cases/bugs/kfake-minimum-lag-ignored.yaml" time="0.852">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="bugs/kfake-open-transaction-displaces" file="cases/bugs/kfake-open-transaction-displaces.yaml" time="1.356">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="bugs/kfake-retention-on-a-compacted-log" file="cases/bugs/kfake-retention-on-a-compacted-log.yaml" time="1.598">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="bugs/kfake-rewritten-batch-expires-early" file="cases/bugs/kfake-rewritten-batch-expires-early.yaml" time="0.733">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="bugs/kfake-value-and-tombstone-go-together" file="cases/bugs/kfake-value-and-tombstone-go-together.yaml" time="0.534">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="bugs/klevdb-empty-value-purged" file="cases/bugs/klevdb-empty-value-purged.yaml" time="0.269">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="bugs/klevdb-future-record-holds-tombstones" file="cases/bugs/klevdb-future-record-holds-tombstones.yaml" time="1.570">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="bugs/klevdb-keyless-displaces-the-empty-key" file="cases/bugs/klevdb-keyless-displaces-the-empty-key.yaml" time="0.604">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="bugs/liftbridge-active-segment-deleted" file="cases/bugs/liftbridge-active-segment-deleted.yaml" time="0.416">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="bugs/liftbridge-age-from-the-last-record" file="cases/bugs/liftbridge-age-from-the-last-record.yaml" time="0.520">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="bugs/liftbridge-keyless-displaces-the-empty-key" file="cases/bugs/liftbridge-keyless-displaces-the-empty-key.yaml" time="0.586">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="bugs/liftbridge-null-header-value" file="cases/bugs/liftbridge-null-header-value.yaml" time="0.166">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="bugs/nats-4445-tightened-limit" file="cases/bugs/nats-4445-tightened-limit.yaml" time="1.518">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="bugs/nats-8505-deleted-value-returns" file="cases/bugs/nats-8505-deleted-value-returns.yaml" time="0.000">
      <skipped message="needs restart">needs restart</skipped>
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="bugs/pulsar-25817-tombstone-outside-a-batch" file="cases/bugs/pulsar-25817-tombstone-outside-a-batch.yaml" time="1.714">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="bugs/redpanda-11922-client-time-holds-retention" file="cases/bugs/redpanda-11922-client-time-holds-retention.yaml" time="1.665">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="bugs/redpanda-13609-trailing-marker" file="cases/bugs/redpanda-13609-trailing-marker.yaml" time="1.735">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="bugs/tansu-default-retention" file="cases/bugs/tansu-default-retention.yaml" time="0.430">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="classics/interview-exercise" file="cases/classics/interview-exercise.yaml" time="2.065">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="classics/interview-exercise-idle" file="cases/classics/interview-exercise-idle.yaml" time="1.654">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="classics/interview-exercise-settled" file="cases/classics/interview-exercise-settled.yaml" time="1.774">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="classics/interview-exercise-to-the-millisecond" file="cases/classics/interview-exercise-to-the-millisecond.yaml" time="2.419">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="classics/toy-six-record" file="cases/classics/toy-six-record.yaml" time="1.556">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="classics/toy-six-record-idle" file="cases/classics/toy-six-record-idle.yaml" time="2.155">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="compaction/across-segments" file="cases/compaction/across-segments.yaml" time="0.831">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="compaction/empty-log" file="cases/compaction/empty-log.yaml" time="0.690">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="compaction/equal-values" file="cases/compaction/equal-values.yaml" time="0.660">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="compaction/hot-key" file="cases/compaction/hot-key.yaml" time="1.370">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="compaction/incremental-passes" file="cases/compaction/incremental-passes.yaml" time="2.609">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="compaction/large-values" file="cases/compaction/large-values.yaml" time="0.610">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="compaction/last-write-wins" file="cases/compaction/last-write-wins.yaml" time="0.780">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="compaction/many-keys" file="cases/compaction/many-keys.yaml" time="3.705">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="compaction/nothing-to-remove" file="cases/compaction/nothing-to-remove.yaml" time="1.234">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="compaction/order-is-not-key-order" file="cases/compaction/order-is-not-key-order.yaml" time="1.018">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="compaction/successor-still-active" file="cases/compaction/successor-still-active.yaml" time="1.604">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="compaction/untouched-keys-outlive-passes" file="cases/compaction/untouched-keys-outlive-passes.yaml" time="1.760">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="compaction/update-reaches-cleaned-part" file="cases/compaction/update-reaches-cleaned-part.yaml" time="2.139">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="compaction/years-old-value" file="cases/compaction/years-old-value.yaml" time="1.704">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="headers/are-not-part-of-the-key" file="cases/headers/are-not-part-of-the-key.yaml" time="1.642">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="headers/many-survive-a-rewrite" file="cases/headers/many-survive-a-rewrite.yaml" time="0.882">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="headers/repeated-null-and-empty" file="cases/headers/repeated-null-and-empty.yaml" time="0.896">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="headers/through-a-rewrite" file="cases/headers/through-a-rewrite.yaml" time="1.079">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="keyless/accepted-under-delete" file="cases/keyless/accepted-under-delete.yaml" time="0.989">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="keyless/policy-switched" file="cases/keyless/policy-switched.yaml" time="1.187">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="keyless/refused" file="cases/keyless/refused.yaml" time="0.384">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="keyless/refused-in-a-transaction" file="cases/keyless/refused-in-a-transaction.yaml" time="0.681">
      <skipped message="cannot append: Broker: Broker failed to validate record">cannot append: Broker: Broker failed to validate record</skipped>
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="keyless/refused-under-both-policies" file="cases/keyless/refused-under-both-policies.yaml" time="0.323">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="keyless/whole-batch-refused" file="cases/keyless/whole-batch-refused.yaml" time="0.930">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="keys/case-and-space" file="cases/keys/case-and-space.yaml" time="0.953">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="keys/differ-in-the-middle" file="cases/keys/differ-in-the-middle.yaml" time="0.873">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="keys/empty-key" file="cases/keys/empty-key.yaml" time="1.619">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="keys/hash-collisions" file="cases/keys/hash-collisions.yaml" time="1.805">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="keys/long" file="cases/keys/long.yaml" time="0.873">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="keys/longer-than-16-bits" file="cases/keys/longer-than-16-bits.yaml" time="0.876">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="keys/look-like-numbers" file="cases/keys/look-like-numbers.yaml" time="0.985">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="keys/not-text" file="cases/keys/not-text.yaml" time="0.989">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="keys/prefixes" file="cases/keys/prefixes.yaml" time="1.063">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="keys/unicode-look-alikes" file="cases/keys/unicode-look-alikes.yaml" time="1.225">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="keys/zero-bytes" file="cases/keys/zero-bytes.yaml" time="1.046">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="lag/backdated-within-a-long-lag" file="cases/lag/backdated-within-a-long-lag.yaml" time="1.201">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="lag/counts-from-the-timestamp" file="cases/lag/counts-from-the-timestamp.yaml" time="0.956">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="lag/does-not-hold-retention" file="cases/lag/does-not-hold-retention.yaml" time="1.843">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="lag/emptied-segment-ages-from-its-last-write" file="cases/lag/emptied-segment-ages-from-its-last-write.yaml" time="0.922">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="lag/future-timestamp" file="cases/lag/future-timestamp.yaml" time="0.509">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="lag/old-segment-then-young" file="cases/lag/old-segment-then-young.yaml" time="2.102">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="lag/one-millisecond" file="cases/lag/one-millisecond.yaml" time="2.032">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="lag/outlasts-a-tombstones-stay" file="cases/lag/outlasts-a-tombstones-stay.yaml" time="2.004">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="lag/overdue-but-young" file="cases/lag/overdue-but-young.yaml" time="0.853">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="lag/past-32-bits" file="cases/lag/past-32-bits.yaml" time="3.036">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="lag/protects-then-releases" file="cases/lag/protects-then-releases.yaml" time="3.274">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="lag/to-the-millisecond" file="cases/lag/to-the-millisecond.yaml" time="5.130">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="lag/young-record-in-an-old-segment" file="cases/lag/young-record-in-an-old-segment.yaml" time="1.860">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="lag/young-record-in-the-middle" file="cases/lag/young-record-in-the-middle.yaml" time="1.166">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="lag/young-segment-then-old" file="cases/lag/young-segment-then-old.yaml" time="1.579">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="lag/zero-protects-nothing" file="cases/lag/zero-protects-nothing.yaml" time="0.696">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="lifecycles/a-hundred-daily-passes" file="cases/lifecycles/a-hundred-daily-passes.yaml" time="0.224">
      <skipped message="the case would take over 20s of real time">the case would take over 20s of real time</skipped>
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="lifecycles/compaction" file="cases/lifecycles/compaction.yaml" time="4.451">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="lifecycles/compaction-across-restarts" file="cases/lifecycles/compaction-across-restarts.yaml" time="0.000">
      <skipped message="needs restart">needs restart</skipped>
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="lifecycles/compaction-after-retention" file="cases/lifecycles/compaction-after-retention.yaml" time="0.003">
      <skipped message="the case would take over 20s of real time">the case would take over 20s of real time</skipped>
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="lifecycles/compaction-after-trimming" file="cases/lifecycles/compaction-after-trimming.yaml" time="5.202">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="lifecycles/compaction-in-transactions" file="cases/lifecycles/compaction-in-transactions.yaml" time="11.938">
      <skipped message="needs clean, since filler cannot make this log dirty">needs clean, since filler cannot make this log dirty</skipped>
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="lifecycles/compaction-of-a-long-log" file="cases/lifecycles/compaction-of-a-long-log.yaml" time="4.259">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="lifecycles/compaction-of-odd-records" file="cases/lifecycles/compaction-of-odd-records.yaml" time="4.230">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="lifecycles/compaction-pass-after-pass" file="cases/lifecycles/compaction-pass-after-pass.yaml" time="12.974">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="lifecycles/compaction-under-log-append-time" file="cases/lifecycles/compaction-under-log-append-time.yaml" time="4.484">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="lifecycles/compaction-with-a-lag" file="cases/lifecycles/compaction-with-a-lag.yaml" time="13.721">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="lifecycles/compaction-with-odd-times" file="cases/lifecycles/compaction-with-odd-times.yaml" time="4.414">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="lifecycles/retention" file="cases/lifecycles/retention.yaml" time="3.100">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="lifecycles/retention-after-trimming" file="cases/lifecycles/retention-after-trimming.yaml" time="3.769">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="lifecycles/retention-of-transactions" file="cases/lifecycles/retention-of-transactions.yaml" time="29.880">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="lifecycles/retention-under-log-append-time" file="cases/lifecycles/retention-under-log-append-time.yaml" time="3.131">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="limits/batch-size-to-the-byte" file="cases/limits/batch-size-to-the-byte.yaml" time="0.394">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="limits/future-timestamp-to-the-millisecond" file="cases/limits/future-timestamp-to-the-millisecond.yaml" time="0.449">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="limits/larger-than-a-segment" file="cases/limits/larger-than-a-segment.yaml" time="0.232">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="limits/past-timestamp-to-the-millisecond" file="cases/limits/past-timestamp-to-the-millisecond.yaml" time="0.322">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="limits/refused-batch-displaces-nothing" file="cases/limits/refused-batch-displaces-nothing.yaml" time="0.865">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="merging/by-size-before-cleaning" file="cases/merging/by-size-before-cleaning.yaml" time="1.225">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="merging/exact-fit" file="cases/merging/exact-fit.yaml" time="1.421">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="merging/last-batch-leaves-a-header" file="cases/merging/last-batch-leaves-a-header.yaml" time="1.468">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="merging/limited-by-the-offset-index" file="cases/merging/limited-by-the-offset-index.yaml" time="1.477">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="merging/limited-by-the-time-index" file="cases/merging/limited-by-the-time-index.yaml" time="1.552">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="merging/one-byte-over" file="cases/merging/one-byte-over.yaml" time="1.396">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="merging/stamped-tombstone-grows" file="cases/merging/stamped-tombstone-grows.yaml" time="1.158">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="myths/any-old-segment-goes" file="cases/myths/any-old-segment-goes.yaml" time="0.995">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="myths/both-policies-bound-age" file="cases/myths/both-policies-bound-age.yaml" time="0.005">
      <skipped message="the case would take over 20s of real time">the case would take over 20s of real time</skipped>
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="myths/compact-obeys-retention" file="cases/myths/compact-obeys-retention.yaml" time="1.590">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="myths/compacted-log-takes-keyless" file="cases/myths/compacted-log-takes-keyless.yaml" time="0.323">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="myths/compaction-renumbers" file="cases/myths/compaction-renumbers.yaml" time="1.104">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="myths/delete-retention-keeps-old-values" file="cases/myths/delete-retention-keeps-old-values.yaml" time="0.820">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="myths/dirty-ratio-counts-duplicates" file="cases/myths/dirty-ratio-counts-duplicates.yaml" time="1.646">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="myths/max-lag-protects" file="cases/myths/max-lag-protects.yaml" time="1.517">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="myths/nothing-outlives-retention" file="cases/myths/nothing-outlives-retention.yaml" time="1.305">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="myths/one-record-for-each-key" file="cases/myths/one-record-for-each-key.yaml" time="0.827">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="myths/reading-deletes" file="cases/myths/reading-deletes.yaml" time="0.941">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="myths/retention-spares-the-active-segment" file="cases/myths/retention-spares-the-active-segment.yaml" time="1.363">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="myths/segments-roll-by-the-clock" file="cases/myths/segments-roll-by-the-clock.yaml" time="1.265">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="myths/segments-roll-on-a-timer" file="cases/myths/segments-roll-on-a-timer.yaml" time="1.342">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="myths/size-limit-is-a-ceiling" file="cases/myths/size-limit-is-a-ceiling.yaml" time="1.579">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="myths/tombstone-ages-from-its-write" file="cases/myths/tombstone-ages-from-its-write.yaml" time="3.695">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="myths/tombstone-deletes-at-once" file="cases/myths/tombstone-deletes-at-once.yaml" time="0.660">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="policies/both-do-their-work" file="cases/policies/both-do-their-work.yaml" time="1.885">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="policies/both-in-the-other-order" file="cases/policies/both-in-the-other-order.yaml" time="1.895">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="policies/compact-ignores-size" file="cases/policies/compact-ignores-size.yaml" time="0.734">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="policies/delete-does-not-compact" file="cases/policies/delete-does-not-compact.yaml" time="0.699">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="policies/emptied-segment-ages-from-its-last-write" file="cases/policies/emptied-segment-ages-from-its-last-write.yaml" time="5.780">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="policies/merged-segment-is-as-young-as-its-newest" file="cases/policies/merged-segment-is-as-young-as-its-newest.yaml" time="4.246">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="policies/neither" file="cases/policies/neither.yaml" time="1.702">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="policies/old-successor-of-a-young-value" file="cases/policies/old-successor-of-a-young-value.yaml" time="1.027">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="policies/removed-record-no-longer-holds-a-segment" file="cases/policies/removed-record-no-longer-holds-a-segment.yaml" time="0.973">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="policies/retention-takes-a-tombstone" file="cases/policies/retention-takes-a-tombstone.yaml" time="2.995">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="policies/rewrite-does-not-renew-a-segment" file="cases/policies/rewrite-does-not-renew-a-segment.yaml" time="1.540">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="questions/why-both-value-and-tombstone" file="cases/questions/why-both-value-and-tombstone.yaml" time="1.171">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="questions/why-did-my-records-vanish" file="cases/questions/why-did-my-records-vanish.yaml" time="0.170">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="questions/why-did-my-topic-go-empty" file="cases/questions/why-did-my-topic-go-empty.yaml" time="1.278">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="questions/why-does-it-never-compact" file="cases/questions/why-does-it-never-compact.yaml" time="0.211">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="questions/why-is-day-old-data-still-here" file="cases/questions/why-is-day-old-data-still-here.yaml" time="1.271">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="questions/why-is-nothing-deleted" file="cases/questions/why-is-nothing-deleted.yaml" time="1.402">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="questions/why-is-the-tombstone-still-here" file="cases/questions/why-is-the-tombstone-still-here.yaml" time="1.480">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="readers/across-emptied-segments" file="cases/readers/across-emptied-segments.yaml" time="1.174">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="readers/at-the-end" file="cases/readers/at-the-end.yaml" time="0.953">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="readers/from-every-offset" file="cases/readers/from-every-offset.yaml" time="1.822">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="readers/gap-at-the-front" file="cases/readers/gap-at-the-front.yaml" time="0.762">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="readers/gap-at-the-tail" file="cases/readers/gap-at-the-tail.yaml" time="1.667">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="readers/index-after-a-rewrite" file="cases/readers/index-after-a-rewrite.yaml" time="1.781">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="readers/inside-a-batch" file="cases/readers/inside-a-batch.yaml" time="0.533">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="readers/many-segments" file="cases/readers/many-segments.yaml" time="1.013">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="readers/overtaken-by-retention" file="cases/readers/overtaken-by-retention.yaml" time="2.279">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="readers/slow-reader-sees-the-delete" file="cases/readers/slow-reader-sees-the-delete.yaml" time="0.361">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="readers/too-slow-for-the-delete" file="cases/readers/too-slow-for-the-delete.yaml" time="1.590">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="restarts/aborted-stays-aborted" file="cases/restarts/aborted-stays-aborted.yaml" time="0.000">
      <skipped message="needs restart">needs restart</skipped>
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="restarts/active-segment-stays-active" file="cases/restarts/active-segment-stays-active.yaml" time="0.000">
      <skipped message="needs restart">needs restart</skipped>
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="restarts/after-compaction" file="cases/restarts/after-compaction.yaml" time="0.000">
      <skipped message="needs restart">needs restart</skipped>
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="restarts/after-retention" file="cases/restarts/after-retention.yaml" time="0.000">
      <skipped message="needs restart">needs restart</skipped>
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="restarts/after-size-retention" file="cases/restarts/after-size-retention.yaml" time="0.000">
      <skipped message="needs restart">needs restart</skipped>
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="restarts/after-trimming" file="cases/restarts/after-trimming.yaml" time="0.000">
      <skipped message="needs restart">needs restart</skipped>
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="restarts/checkpoint-survives" file="cases/restarts/checkpoint-survives.yaml" time="0.000">
      <skipped message="needs restart">needs restart</skipped>
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="restarts/cleaner-still-knows-old-keys" file="cases/restarts/cleaner-still-knows-old-keys.yaml" time="0.000">
      <skipped message="needs restart">needs restart</skipped>
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="restarts/crash-after-one-check" file="cases/restarts/crash-after-one-check.yaml" time="0.000">
      <skipped message="needs restart">needs restart</skipped>
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="restarts/crash-after-one-pass" file="cases/restarts/crash-after-one-pass.yaml" time="0.000">
      <skipped message="needs restart">needs restart</skipped>
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="restarts/everything-comes-back" file="cases/restarts/everything-comes-back.yaml" time="0.000">
      <skipped message="needs restart">needs restart</skipped>
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="restarts/headers-and-timestamps" file="cases/restarts/headers-and-timestamps.yaml" time="0.000">
      <skipped message="needs restart">needs restart</skipped>
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="restarts/index-counts-afresh" file="cases/restarts/index-counts-afresh.yaml" time="0.002">
      <skipped message="needs restart">needs restart</skipped>
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="restarts/lag-still-counts" file="cases/restarts/lag-still-counts.yaml" time="0.000">
      <skipped message="needs restart">needs restart</skipped>
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="restarts/never-written" file="cases/restarts/never-written.yaml" time="0.000">
      <skipped message="needs restart">needs restart</skipped>
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="restarts/newest-timestamp-is-recovered" file="cases/restarts/newest-timestamp-is-recovered.yaml" time="0.000">
      <skipped message="needs restart">needs restart</skipped>
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="restarts/open-stays-open" file="cases/restarts/open-stays-open.yaml" time="0.000">
      <skipped message="needs restart">needs restart</skipped>
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="restarts/settings-survive" file="cases/restarts/settings-survive.yaml" time="0.000">
      <skipped message="needs restart">needs restart</skipped>
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="restarts/tombstone-keeps-its-stay" file="cases/restarts/tombstone-keeps-its-stay.yaml" time="0.000">
      <skipped message="needs restart">needs restart</skipped>
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="restarts/when-all-has-expired" file="cases/restarts/when-all-has-expired.yaml" time="0.000">
      <skipped message="needs restart">needs restart</skipped>
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="retention/active-segment-in-use" file="cases/retention/active-segment-in-use.yaml" time="1.357">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="retention/age-past-32-bits" file="cases/retention/age-past-32-bits.yaml" time="1.659">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="retention/backdated-records-go-at-once" file="cases/retention/backdated-records-go-at-once.yaml" time="0.979">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="retention/backdated-within-a-long-limit" file="cases/retention/backdated-within-a-long-limit.yaml" time="0.578">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="retention/closing-does-not-renew-a-segment" file="cases/retention/closing-does-not-renew-a-segment.yaml" time="1.335">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="retention/defaults" file="cases/retention/defaults.yaml" time="2.772">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="retention/everything-expires" file="cases/retention/everything-expires.yaml" time="3.261">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="retention/expired-between-young" file="cases/retention/expired-between-young.yaml" time="2.615">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="retention/future-timestamp" file="cases/retention/future-timestamp.yaml" time="2.846">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="retention/idle-active-segment" file="cases/retention/idle-active-segment.yaml" time="1.405">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="retention/is-not-the-cleaners-work" file="cases/retention/is-not-the-cleaners-work.yaml" time="1.403">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="retention/longest-limit" file="cases/retention/longest-limit.yaml" time="0.432">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="retention/many-segments-at-once" file="cases/retention/many-segments-at-once.yaml" time="2.153">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="retention/oldest-goes-first" file="cases/retention/oldest-goes-first.yaml" time="4.380">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="retention/past-31-bits" file="cases/retention/past-31-bits.yaml" time="2.752">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="retention/past-32-bits" file="cases/retention/past-32-bits.yaml" time="2.779">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="retention/to-the-millisecond" file="cases/retention/to-the-millisecond.yaml" time="2.922">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="retention/unlimited" file="cases/retention/unlimited.yaml" time="0.465">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="retention/unlimited-spares-ancient-records" file="cases/retention/unlimited-spares-ancient-records.yaml" time="0.575">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="retention/young-record-in-an-old-batch" file="cases/retention/young-record-in-an-old-batch.yaml" time="0.796">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="retention/young-record-in-an-old-segment" file="cases/retention/young-record-in-an-old-segment.yaml" time="2.960">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="retention/young-record-in-the-active-batch" file="cases/retention/young-record-in-the-active-batch.yaml" time="0.453">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="retention/zero" file="cases/retention/zero.yaml" time="1.770">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="retention/zero-takes-a-backdated-record" file="cases/retention/zero-takes-a-backdated-record.yaml" time="0.560">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="rolling/batch-is-never-split" file="cases/rolling/batch-is-never-split.yaml" time="0.324">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="rolling/by-each-batchs-newest-timestamp" file="cases/rolling/by-each-batchs-newest-timestamp.yaml" time="0.345">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="rolling/empty-segment-never-rolls" file="cases/rolling/empty-segment-never-rolls.yaml" time="0.244">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="rolling/full-offset-index" file="cases/rolling/full-offset-index.yaml" time="0.404">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="rolling/full-time-index" file="cases/rolling/full-time-index.yaml" time="0.089">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="rolling/index-interval-to-the-byte" file="cases/rolling/index-interval-to-the-byte.yaml" time="0.393">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="rolling/index-with-no-room" file="cases/rolling/index-with-no-room.yaml" time="0.761">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="rolling/internal-segment-bytes" file="cases/rolling/internal-segment-bytes.yaml" time="0.249">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="rolling/max-lag-under-compact" file="cases/rolling/max-lag-under-compact.yaml" time="1.383">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="rolling/max-lag-under-delete" file="cases/rolling/max-lag-under-delete.yaml" time="1.384">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="rolling/segment-ms-past-32-bits" file="cases/rolling/segment-ms-past-32-bits.yaml" time="1.266">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="rolling/size-to-the-byte" file="cases/rolling/size-to-the-byte.yaml" time="0.342">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="rolling/time-to-the-millisecond" file="cases/rolling/time-to-the-millisecond.yaml" time="1.745">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="rolling/timestamp-zero-is-a-timestamp" file="cases/rolling/timestamp-zero-is-a-timestamp.yaml" time="0.069">
      <skipped message="librdkafka turns a timestamp of 0 into the present">librdkafka turns a timestamp of 0 into the present</skipped>
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="rolling/without-timestamps" file="cases/rolling/without-timestamps.yaml" time="1.680">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="scheduling/active-bytes-do-not-count" file="cases/scheduling/active-bytes-do-not-count.yaml" time="1.751">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="scheduling/checkpoint-below-the-start" file="cases/scheduling/checkpoint-below-the-start.yaml" time="2.961">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="scheduling/clean-segments-are-never-overdue" file="cases/scheduling/clean-segments-are-never-overdue.yaml" time="2.812">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="scheduling/every-clean-segment-counts" file="cases/scheduling/every-clean-segment-counts.yaml" time="1.112">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="scheduling/max-lag-to-the-millisecond" file="cases/scheduling/max-lag-to-the-millisecond.yaml" time="2.171">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="scheduling/no-timestamp-is-never-overdue" file="cases/scheduling/no-timestamp-is-never-overdue.yaml" time="0.375">
      <skipped message="librdkafka turns a timestamp of 0 into the present">librdkafka turns a timestamp of 0 into the present</skipped>
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="scheduling/overdue-behind-a-young-segment" file="cases/scheduling/overdue-behind-a-young-segment.yaml" time="1.272">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="scheduling/ratio-exceeded-by-a-byte" file="cases/scheduling/ratio-exceeded-by-a-byte.yaml" time="1.238">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="scheduling/ratio-must-be-exceeded" file="cases/scheduling/ratio-must-be-exceeded.yaml" time="1.397">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="scheduling/ratio-of-one" file="cases/scheduling/ratio-of-one.yaml" time="0.722">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="settings/checkpoint-outlives-the-policy" file="cases/settings/checkpoint-outlives-the-policy.yaml" time="1.857">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="settings/compaction-turned-off" file="cases/settings/compaction-turned-off.yaml" time="1.870">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="settings/compaction-turned-on" file="cases/settings/compaction-turned-on.yaml" time="1.914">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="settings/deletion-turned-on" file="cases/settings/deletion-turned-on.yaml" time="1.338">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="settings/lag-lowered" file="cases/settings/lag-lowered.yaml" time="1.660">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="settings/lag-raised" file="cases/settings/lag-raised.yaml" time="1.203">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="settings/others-are-left-alone" file="cases/settings/others-are-left-alone.yaml" time="2.051">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="settings/ratio-lowered" file="cases/settings/ratio-lowered.yaml" time="1.359">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="settings/retention-lowered" file="cases/settings/retention-lowered.yaml" time="1.976">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="settings/retention-raised" file="cases/settings/retention-raised.yaml" time="0.667">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="settings/segment-limits-changed" file="cases/settings/segment-limits-changed.yaml" time="1.296">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="settings/size-limit-raised" file="cases/settings/size-limit-raised.yaml" time="1.702">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="settings/size-limits-below-old-records" file="cases/settings/size-limits-below-old-records.yaml" time="0.686">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="settings/stay-lowered" file="cases/settings/stay-lowered.yaml" time="2.899">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="settings/stay-raised" file="cases/settings/stay-raised.yaml" time="2.902">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="size/active-segment-counts" file="cases/size/active-segment-counts.yaml" time="0.936">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="size/append-after-everything-went" file="cases/size/append-after-everything-went.yaml" time="1.057">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="size/compacted-bytes-no-longer-count" file="cases/size/compacted-bytes-no-longer-count.yaml" time="1.902">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="size/compacted-log-keeps-its-limit" file="cases/size/compacted-log-keeps-its-limit.yaml" time="0.668">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="size/exactly-at-the-limit" file="cases/size/exactly-at-the-limit.yaml" time="1.108">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="size/keys-count" file="cases/size/keys-count.yaml" time="0.706">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="size/large-segment-in-front" file="cases/size/large-segment-in-front.yaml" time="1.461">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="size/large-segment-in-the-middle" file="cases/size/large-segment-in-the-middle.yaml" time="1.745">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="size/long-log-keeps-its-limit" file="cases/size/long-log-keeps-its-limit.yaml" time="3.030">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="size/oldest-segments-go" file="cases/size/oldest-segments-go.yaml" time="1.365">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="size/past-32-bits" file="cases/size/past-32-bits.yaml" time="1.803">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="size/roomy-limit-does-not-stop-expiry" file="cases/size/roomy-limit-does-not-stop-expiry.yaml" time="1.787">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="size/size-before-age" file="cases/size/size-before-age.yaml" time="0.972">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="size/steady-writes" file="cases/size/steady-writes.yaml" time="2.682">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="size/trimmed-segments-no-longer-count" file="cases/size/trimmed-segments-no-longer-count.yaml" time="0.459">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="size/under-both-policies" file="cases/size/under-both-policies.yaml" time="0.886">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="size/under-the-limit" file="cases/size/under-the-limit.yaml" time="0.893">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="size/unlimited" file="cases/size/unlimited.yaml" time="1.354">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="size/what-is-left-equals-the-limit" file="cases/size/what-is-left-equals-the-limit.yaml" time="1.351">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="size/what-is-left-is-a-byte-short" file="cases/size/what-is-left-is-a-byte-short.yaml" time="1.326">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="size/with-no-age-limit" file="cases/size/with-no-age-limit.yaml" time="0.776">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="size/zero" file="cases/size/zero.yaml" time="1.527">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="stories/both-policies" file="cases/stories/both-policies.yaml" time="1.977">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="stories/erasure-that-did-not-happen" file="cases/stories/erasure-that-did-not-happen.yaml" time="0.032">
      <skipped message="the case would take over 20s of real time">the case would take over 20s of real time</skipped>
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="stories/erasure-with-a-deadline" file="cases/stories/erasure-with-a-deadline.yaml" time="12.641">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="stories/erasure-with-a-deadline-idle" file="cases/stories/erasure-with-a-deadline-idle.yaml" time="1.433">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="stories/keeping-up" file="cases/stories/keeping-up.yaml" time="2.181">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="stories/nine-day-outage" file="cases/stories/nine-day-outage.yaml" time="5.252">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="stories/profile-demo" file="cases/stories/profile-demo.yaml" time="1.442">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="stories/rebuilding-a-table" file="cases/stories/rebuilding-a-table.yaml" time="1.727">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="stories/trimming-a-compacted-log" file="cases/stories/trimming-a-compacted-log.yaml" time="0.316">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="stories/trimming-by-hand" file="cases/stories/trimming-by-hand.yaml" time="1.592">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="stories/two-limits-age-first" file="cases/stories/two-limits-age-first.yaml" time="5.473">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="stories/two-limits-size-first" file="cases/stories/two-limits-size-first.yaml" time="2.329">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="stories/watching-segments-go" file="cases/stories/watching-segments-go.yaml" time="14.879">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="timestamps/backdated-delete-wins" file="cases/timestamps/backdated-delete-wins.yaml" time="1.827">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="timestamps/batch-loses-its-base" file="cases/timestamps/batch-loses-its-base.yaml" time="0.814">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="timestamps/beside-a-tombstones-deadline" file="cases/timestamps/beside-a-tombstones-deadline.yaml" time="1.602">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="timestamps/log-append-time" file="cases/timestamps/log-append-time.yaml" time="0.167">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="timestamps/log-append-time-and-lag" file="cases/timestamps/log-append-time-and-lag.yaml" time="3.433">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="timestamps/log-append-time-and-retention" file="cases/timestamps/log-append-time-and-retention.yaml" time="1.811">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="timestamps/none-ages-from-the-last-write" file="cases/timestamps/none-ages-from-the-last-write.yaml" time="4.831">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="timestamps/offset-decides-not-timestamp" file="cases/timestamps/offset-decides-not-timestamp.yaml" time="0.892">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="timestamps/order-is-not-time-order" file="cases/timestamps/order-is-not-time-order.yaml" time="1.218">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="timestamps/rewrite-keeps-them" file="cases/timestamps/rewrite-keeps-them.yaml" time="0.229">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="timestamps/superseded-without-one" file="cases/timestamps/superseded-without-one.yaml" time="0.703">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="timestamps/type-switched" file="cases/timestamps/type-switched.yaml" time="1.057">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="timestamps/zero-and-none" file="cases/timestamps/zero-and-none.yaml" time="0.088">
      <skipped message="librdkafka turns a timestamp of 0 into the present">librdkafka turns a timestamp of 0 into the present</skipped>
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="timestamps/zero-is-ancient" file="cases/timestamps/zero-is-ancient.yaml" time="0.087">
      <skipped message="librdkafka turns a timestamp of 0 into the present">librdkafka turns a timestamp of 0 into the present</skipped>
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="tombstones/backdated" file="cases/tombstones/backdated.yaml" time="0.704">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="tombstones/closed-long-before-the-pass" file="cases/tombstones/closed-long-before-the-pass.yaml" time="1.474">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="tombstones/deadline-to-the-millisecond" file="cases/tombstones/deadline-to-the-millisecond.yaml" time="3.946">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="tombstones/default-stay" file="cases/tombstones/default-stay.yaml" time="2.738">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="tombstones/every-key-deleted" file="cases/tombstones/every-key-deleted.yaml" time="1.672">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="tombstones/first-pass-comes-late" file="cases/tombstones/first-pass-comes-late.yaml" time="2.889">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="tombstones/key-written-again" file="cases/tombstones/key-written-again.yaml" time="1.811">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="tombstones/mean-nothing-under-delete" file="cases/tombstones/mean-nothing-under-delete.yaml" time="1.843">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="tombstones/of-the-empty-key" file="cases/tombstones/of-the-empty-key.yaml" time="1.583">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="tombstones/passes-do-not-extend-the-stay" file="cases/tombstones/passes-do-not-extend-the-stay.yaml" time="2.615">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="tombstones/passes-do-not-shorten-the-stay" file="cases/tombstones/passes-do-not-shorten-the-stay.yaml" time="1.841">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="tombstones/second-delete-starts-afresh" file="cases/tombstones/second-delete-starts-afresh.yaml" time="3.989">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="tombstones/separate-deadlines" file="cases/tombstones/separate-deadlines.yaml" time="3.953">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="tombstones/stamped-in-the-future" file="cases/tombstones/stamped-in-the-future.yaml" time="1.655">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="tombstones/stay-for-ever" file="cases/tombstones/stay-for-ever.yaml" time="1.621">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="tombstones/stay-is-not-retention" file="cases/tombstones/stay-is-not-retention.yaml" time="1.645">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="tombstones/stay-past-32-bits" file="cases/tombstones/stay-past-32-bits.yaml" time="3.999">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="tombstones/stay-then-go" file="cases/tombstones/stay-then-go.yaml" time="2.856">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="tombstones/value-in-an-earlier-segment" file="cases/tombstones/value-in-an-earlier-segment.yaml" time="3.038">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="tombstones/without-a-value" file="cases/tombstones/without-a-value.yaml" time="1.788">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="tombstones/zero-stay" file="cases/tombstones/zero-stay.yaml" time="0.282">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="tombstones/zero-stay-takes-two-passes" file="cases/tombstones/zero-stay-takes-two-passes.yaml" time="0.943">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="transactions/abort-in-a-later-segment" file="cases/transactions/abort-in-a-later-segment.yaml" time="1.773">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="transactions/abort-still-active" file="cases/transactions/abort-still-active.yaml" time="1.690">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="transactions/aborted-and-too-young" file="cases/transactions/aborted-and-too-young.yaml" time="1.481">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="transactions/aborted-delete" file="cases/transactions/aborted-delete.yaml" time="3.063">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="transactions/aborted-displaces-nothing" file="cases/transactions/aborted-displaces-nothing.yaml" time="1.839">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="transactions/aborted-leaves-no-trace" file="cases/transactions/aborted-leaves-no-trace.yaml" time="1.345">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="transactions/aborted-value-after-a-delete" file="cases/transactions/aborted-value-after-a-delete.yaml" time="1.659">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="transactions/committed-supersedes" file="cases/transactions/committed-supersedes.yaml" time="1.772">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="transactions/delete-committed-late" file="cases/transactions/delete-committed-late.yaml" time="4.570">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="transactions/interleaved" file="cases/transactions/interleaved.yaml" time="1.827">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="transactions/last-write-inside-one" file="cases/transactions/last-write-inside-one.yaml" time="1.166">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="transactions/marker-keeps-a-segment-young" file="cases/transactions/marker-keeps-a-segment-young.yaml" time="5.939">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="transactions/marker-outlives-its-data" file="cases/transactions/marker-outlives-its-data.yaml" time="2.816">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="transactions/name-used-again" file="cases/transactions/name-used-again.yaml" time="2.514">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="transactions/offset-order-not-commit-order" file="cases/transactions/offset-order-not-commit-order.yaml" time="2.071">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="transactions/oldest-open-one-counts" file="cases/transactions/oldest-open-one-counts.yaml" time="2.702">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="transactions/open-delete" file="cases/transactions/open-delete.yaml" time="5.401">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="transactions/open-holds-the-cleaner-back" file="cases/transactions/open-holds-the-cleaner-back.yaml" time="2.544">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="transactions/open-in-the-active-segment" file="cases/transactions/open-in-the-active-segment.yaml" time="1.520">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="transactions/open-then-committed" file="cases/transactions/open-then-committed.yaml" time="2.356">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="transactions/read-from-inside-an-abort" file="cases/transactions/read-from-inside-an-abort.yaml" time="1.057">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="transactions/retention-takes-the-first-half" file="cases/transactions/retention-takes-the-first-half.yaml" time="2.976">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="transactions/trimmed-while-open" file="cases/transactions/trimmed-while-open.yaml" time="1.796">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="trimming/beyond-the-end" file="cases/trimming/beyond-the-end.yaml" time="0.751">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="trimming/everything" file="cases/trimming/everything.yaml" time="1.114">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="trimming/exactly-to-the-offset" file="cases/trimming/exactly-to-the-offset.yaml" time="1.417">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="trimming/frees-many-segments-at-once" file="cases/trimming/frees-many-segments-at-once.yaml" time="0.485">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="trimming/frees-segments-under-compact" file="cases/trimming/frees-segments-under-compact.yaml" time="1.135">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="trimming/frees-whole-segments" file="cases/trimming/frees-whole-segments.yaml" time="1.462">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="trimming/inside-an-active-batch" file="cases/trimming/inside-an-active-batch.yaml" time="0.858">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="trimming/into-a-gap" file="cases/trimming/into-a-gap.yaml" time="1.431">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="trimming/never-goes-back" file="cases/trimming/never-goes-back.yaml" time="1.018">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="trimming/then-compaction" file="cases/trimming/then-compaction.yaml" time="1.075">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="trimming/then-retention" file="cases/trimming/then-retention.yaml" time="4.305">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="trimming/under-an-empty-policy" file="cases/trimming/under-an-empty-policy.yaml" time="0.985">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="values/binary-through-a-rewrite" file="cases/values/binary-through-a-rewrite.yaml" time="0.640">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="values/empty-and-null-alternate" file="cases/values/empty-and-null-alternate.yaml" time="0.581">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="values/empty-is-not-a-tombstone" file="cases/values/empty-is-not-a-tombstone.yaml" time="1.921">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="values/length-boundaries" file="cases/values/length-boundaries.yaml" time="0.533">
    </testcase>
    <testcase classname="Apache Kafka (live) 4.4.0" name="values/look-like-null" file="cases/values/look-like-null.yaml" time="1.801">
    </testcase>
  </testsuite>
  <testsuite name="kafka 4.4.0" tests="376" failures="0" errors="0" time="8.537" skipped="0">
    <testcase classname="kafka 4.4.0" name="active/beside-dirty-segments" file="cases/active/beside-dirty-segments.yaml" time="0.405">
    </testcase>
    <testcase classname="kafka 4.4.0" name="active/duplicates-stay" file="cases/active/duplicates-stay.yaml" time="0.031">
    </testcase>
    <testcase classname="kafka 4.4.0" name="active/long-active-segment" file="cases/active/long-active-segment.yaml" time="0.040">
    </testcase>
    <testcase classname="kafka 4.4.0" name="active/old-tombstone-stays" file="cases/active/old-tombstone-stays.yaml" time="0.018">
    </testcase>
    <testcase classname="kafka 4.4.0" name="active/overdue-stays" file="cases/active/overdue-stays.yaml" time="0.018">
    </testcase>
    <testcase classname="kafka 4.4.0" name="active/pass-stops-at-the-base" file="cases/active/pass-stops-at-the-base.yaml" time="0.098">
    </testcase>
    <testcase classname="kafka 4.4.0" name="active/rolled-by-size" file="cases/active/rolled-by-size.yaml" time="0.032">
    </testcase>
    <testcase classname="kafka 4.4.0" name="batches/duplicates-inside" file="cases/batches/duplicates-inside.yaml" time="0.037">
    </testcase>
    <testcase classname="kafka 4.4.0" name="batches/long-batch" file="cases/batches/long-batch.yaml" time="0.039">
    </testcase>
    <testcase classname="kafka 4.4.0" name="batches/loses-everything" file="cases/batches/loses-everything.yaml" time="0.033">
    </testcase>
    <testcase classname="kafka 4.4.0" name="batches/loses-first" file="cases/batches/loses-first.yaml" time="0.026">
    </testcase>
    <testcase classname="kafka 4.4.0" name="batches/loses-last" file="cases/batches/loses-last.yaml" time="0.026">
    </testcase>
    <testcase classname="kafka 4.4.0" name="batches/loses-middle" file="cases/batches/loses-middle.yaml" time="0.030">
    </testcase>
    <testcase classname="kafka 4.4.0" name="batches/shrinks-pass-by-pass" file="cases/batches/shrinks-pass-by-pass.yaml" time="0.067">
    </testcase>
    <testcase classname="kafka 4.4.0" name="batches/tombstone-expires-beside-values" file="cases/batches/tombstone-expires-beside-values.yaml" time="0.037">
    </testcase>
    <testcase classname="kafka 4.4.0" name="bounded-map/fills-inside-a-batch" file="cases/bounded-map/fills-inside-a-batch.yaml" time="0.018">
    </testcase>
    <testcase classname="kafka 4.4.0" name="bounded-map/later-segments-wait" file="cases/bounded-map/later-segments-wait.yaml" time="0.023">
    </testcase>
    <testcase classname="kafka 4.4.0" name="bounded-map/split-segment-counts-twice" file="cases/bounded-map/split-segment-counts-twice.yaml" time="0.015">
    </testcase>
    <testcase classname="kafka 4.4.0" name="bounded-map/stops-at-a-repeated-key" file="cases/bounded-map/stops-at-a-repeated-key.yaml" time="0.017">
    </testcase>
    <testcase classname="kafka 4.4.0" name="bounded-map/tombstone-beyond-the-map-stays" file="cases/bounded-map/tombstone-beyond-the-map-stays.yaml" time="0.012">
    </testcase>
    <testcase classname="kafka 4.4.0" name="bugs/automq-304-latest-values-lost" file="cases/bugs/automq-304-latest-values-lost.yaml" time="0.083">
    </testcase>
    <testcase classname="kafka 4.4.0" name="bugs/kafka-13727-abort-beyond-the-map" file="cases/bugs/kafka-13727-abort-beyond-the-map.yaml" time="0.025">
    </testcase>
    <testcase classname="kafka 4.4.0" name="bugs/kafka-14055-key-like-a-marker" file="cases/bugs/kafka-14055-key-like-a-marker.yaml" time="0.048">
    </testcase>
    <testcase classname="kafka 4.4.0" name="bugs/kafka-17076-end-offset-lost" file="cases/bugs/kafka-17076-end-offset-lost.yaml" time="0.074">
    </testcase>
    <testcase classname="kafka 4.4.0" name="bugs/kafka-3802-restart-resets-age" file="cases/bugs/kafka-3802-restart-resets-age.yaml" time="0.041">
    </testcase>
    <testcase classname="kafka 4.4.0" name="bugs/kafka-3894-more-keys-than-the-map" file="cases/bugs/kafka-3894-more-keys-than-the-map.yaml" time="0.025">
    </testcase>
    <testcase classname="kafka 4.4.0" name="bugs/kafka-4099-roll-on-every-append" file="cases/bugs/kafka-4099-roll-on-every-append.yaml" time="0.007">
    </testcase>
    <testcase classname="kafka 4.4.0" name="bugs/kafka-7385-only-empty-batches" file="cases/bugs/kafka-7385-only-empty-batches.yaml" time="0.046">
    </testcase>
    <testcase classname="kafka 4.4.0" name="bugs/kafka-8351-marker-dropped-before-its-data" file="cases/bugs/kafka-8351-marker-dropped-before-its-data.yaml" time="0.048">
    </testcase>
    <testcase classname="kafka 4.4.0" name="bugs/kafka-8522-tombstone-never-expires" file="cases/bugs/kafka-8522-tombstone-never-expires.yaml" time="0.030">
    </testcase>
    <testcase classname="kafka 4.4.0" name="bugs/kfake-backdated-batch-erases-fresh-data" file="cases/bugs/kfake-backdated-batch-erases-fresh-data.yaml" time="0.011">
    </testcase>
    <testcase classname="kafka 4.4.0" name="bugs/kfake-keyless-acknowledged" file="cases/bugs/kfake-keyless-acknowledged.yaml" time="0.039">
    </testcase>
    <testcase classname="kafka 4.4.0" name="bugs/kfake-minimum-lag-ignored" file="cases/bugs/kfake-minimum-lag-ignored.yaml" time="0.008">
    </testcase>
    <testcase classname="kafka 4.4.0" name="bugs/kfake-open-transaction-displaces" file="cases/bugs/kfake-open-transaction-displaces.yaml" time="0.009">
    </testcase>
    <testcase classname="kafka 4.4.0" name="bugs/kfake-retention-on-a-compacted-log" file="cases/bugs/kfake-retention-on-a-compacted-log.yaml" time="0.012">
    </testcase>
    <testcase classname="kafka 4.4.0" name="bugs/kfake-rewritten-batch-expires-early" file="cases/bugs/kfake-rewritten-batch-expires-early.yaml" time="0.016">
    </testcase>
    <testcase classname="kafka 4.4.0" name="bugs/kfake-value-and-tombstone-go-together" file="cases/bugs/kfake-value-and-tombstone-go-together.yaml" time="0.011">
    </testcase>
    <testcase classname="kafka 4.4.0" name="bugs/klevdb-empty-value-purged" file="cases/bugs/klevdb-empty-value-purged.yaml" time="0.013">
    </testcase>
    <testcase classname="kafka 4.4.0" name="bugs/klevdb-future-record-holds-tombstones" file="cases/bugs/klevdb-future-record-holds-tombstones.yaml" time="0.016">
    </testcase>
    <testcase classname="kafka 4.4.0" name="bugs/klevdb-keyless-displaces-the-empty-key" file="cases/bugs/klevdb-keyless-displaces-the-empty-key.yaml" time="0.009">
    </testcase>
    <testcase classname="kafka 4.4.0" name="bugs/liftbridge-active-segment-deleted" file="cases/bugs/liftbridge-active-segment-deleted.yaml" time="0.006">
    </testcase>
    <testcase classname="kafka 4.4.0" name="bugs/liftbridge-age-from-the-last-record" file="cases/bugs/liftbridge-age-from-the-last-record.yaml" time="0.007">
    </testcase>
    <testcase classname="kafka 4.4.0" name="bugs/liftbridge-keyless-displaces-the-empty-key" file="cases/bugs/liftbridge-keyless-displaces-the-empty-key.yaml" time="0.016">
    </testcase>
    <testcase classname="kafka 4.4.0" name="bugs/liftbridge-null-header-value" file="cases/bugs/liftbridge-null-header-value.yaml" time="0.005">
    </testcase>
    <testcase classname="kafka 4.4.0" name="bugs/nats-4445-tightened-limit" file="cases/bugs/nats-4445-tightened-limit.yaml" time="0.029">
    </testcase>
    <testcase classname="kafka 4.4.0" name="bugs/nats-8505-deleted-value-returns" file="cases/bugs/nats-8505-deleted-value-returns.yaml" time="0.045">
    </testcase>
    <testcase classname="kafka 4.4.0" name="bugs/pulsar-25817-tombstone-outside-a-batch" file="cases/bugs/pulsar-25817-tombstone-outside-a-batch.yaml" time="0.026">
    </testcase>
    <testcase classname="kafka 4.4.0" name="bugs/redpanda-11922-client-time-holds-retention" file="cases/bugs/redpanda-11922-client-time-holds-retention.yaml" time="0.012">
    </testcase>
    <testcase classname="kafka 4.4.0" name="bugs/redpanda-13609-trailing-marker" file="cases/bugs/redpanda-13609-trailing-marker.yaml" time="0.014">
    </testcase>
    <testcase classname="kafka 4.4.0" name="bugs/tansu-default-retention" file="cases/bugs/tansu-default-retention.yaml" time="0.010">
    </testcase>
    <testcase classname="kafka 4.4.0" name="classics/interview-exercise" file="cases/classics/interview-exercise.yaml" time="0.029">
    </testcase>
    <testcase classname="kafka 4.4.0" name="classics/interview-exercise-idle" file="cases/classics/interview-exercise-idle.yaml" time="0.013">
    </testcase>
    <testcase classname="kafka 4.4.0" name="classics/interview-exercise-settled" file="cases/classics/interview-exercise-settled.yaml" time="0.027">
    </testcase>
    <testcase classname="kafka 4.4.0" name="classics/interview-exercise-to-the-millisecond" file="cases/classics/interview-exercise-to-the-millisecond.yaml" time="0.023">
    </testcase>
    <testcase classname="kafka 4.4.0" name="classics/toy-six-record" file="cases/classics/toy-six-record.yaml" time="0.020">
    </testcase>
    <testcase classname="kafka 4.4.0" name="classics/toy-six-record-idle" file="cases/classics/toy-six-record-idle.yaml" time="0.027">
    </testcase>
    <testcase classname="kafka 4.4.0" name="compaction/across-segments" file="cases/compaction/across-segments.yaml" time="0.028">
    </testcase>
    <testcase classname="kafka 4.4.0" name="compaction/empty-log" file="cases/compaction/empty-log.yaml" time="0.009">
    </testcase>
    <testcase classname="kafka 4.4.0" name="compaction/equal-values" file="cases/compaction/equal-values.yaml" time="0.017">
    </testcase>
    <testcase classname="kafka 4.4.0" name="compaction/hot-key" file="cases/compaction/hot-key.yaml" time="0.032">
    </testcase>
    <testcase classname="kafka 4.4.0" name="compaction/incremental-passes" file="cases/compaction/incremental-passes.yaml" time="0.034">
    </testcase>
    <testcase classname="kafka 4.4.0" name="compaction/large-values" file="cases/compaction/large-values.yaml" time="0.073">
    </testcase>
    <testcase classname="kafka 4.4.0" name="compaction/last-write-wins" file="cases/compaction/last-write-wins.yaml" time="0.017">
    </testcase>
    <testcase classname="kafka 4.4.0" name="compaction/many-keys" file="cases/compaction/many-keys.yaml" time="0.155">
    </testcase>
    <testcase classname="kafka 4.4.0" name="compaction/nothing-to-remove" file="cases/compaction/nothing-to-remove.yaml" time="0.019">
    </testcase>
    <testcase classname="kafka 4.4.0" name="compaction/order-is-not-key-order" file="cases/compaction/order-is-not-key-order.yaml" time="0.018">
    </testcase>
    <testcase classname="kafka 4.4.0" name="compaction/successor-still-active" file="cases/compaction/successor-still-active.yaml" time="0.022">
    </testcase>
    <testcase classname="kafka 4.4.0" name="compaction/untouched-keys-outlive-passes" file="cases/compaction/untouched-keys-outlive-passes.yaml" time="0.036">
    </testcase>
    <testcase classname="kafka 4.4.0" name="compaction/update-reaches-cleaned-part" file="cases/compaction/update-reaches-cleaned-part.yaml" time="0.037">
    </testcase>
    <testcase classname="kafka 4.4.0" name="compaction/years-old-value" file="cases/compaction/years-old-value.yaml" time="0.019">
    </testcase>
    <testcase classname="kafka 4.4.0" name="headers/are-not-part-of-the-key" file="cases/headers/are-not-part-of-the-key.yaml" time="0.030">
    </testcase>
    <testcase classname="kafka 4.4.0" name="headers/many-survive-a-rewrite" file="cases/headers/many-survive-a-rewrite.yaml" time="0.016">
    </testcase>
    <testcase classname="kafka 4.4.0" name="headers/repeated-null-and-empty" file="cases/headers/repeated-null-and-empty.yaml" time="0.015">
    </testcase>
    <testcase classname="kafka 4.4.0" name="headers/through-a-rewrite" file="cases/headers/through-a-rewrite.yaml" time="0.017">
    </testcase>
    <testcase classname="kafka 4.4.0" name="keyless/accepted-under-delete" file="cases/keyless/accepted-under-delete.yaml" time="0.010">
    </testcase>
    <testcase classname="kafka 4.4.0" name="keyless/policy-switched" file="cases/keyless/policy-switched.yaml" time="0.017">
    </testcase>
    <testcase classname="kafka 4.4.0" name="keyless/refused" file="cases/keyless/refused.yaml" time="0.005">
    </testcase>
    <testcase classname="kafka 4.4.0" name="keyless/refused-in-a-transaction" file="cases/keyless/refused-in-a-transaction.yaml" time="0.009">
    </testcase>
    <testcase classname="kafka 4.4.0" name="keyless/refused-under-both-policies" file="cases/keyless/refused-under-both-policies.yaml" time="0.004">
    </testcase>
    <testcase classname="kafka 4.4.0" name="keyless/whole-batch-refused" file="cases/keyless/whole-batch-refused.yaml" time="0.014">
    </testcase>
    <testcase classname="kafka 4.4.0" name="keys/case-and-space" file="cases/keys/case-and-space.yaml" time="0.020">
    </testcase>
    <testcase classname="kafka 4.4.0" name="keys/differ-in-the-middle" file="cases/keys/differ-in-the-middle.yaml" time="0.016">
    </testcase>
    <testcase classname="kafka 4.4.0" name="keys/empty-key" file="cases/keys/empty-key.yaml" time="0.028">
    </testcase>
    <testcase classname="kafka 4.4.0" name="keys/hash-collisions" file="cases/keys/hash-collisions.yaml" time="0.017">
    </testcase>
    <testcase classname="kafka 4.4.0" name="keys/long" file="cases/keys/long.yaml" time="0.011">
    </testcase>
    <testcase classname="kafka 4.4.0" name="keys/longer-than-16-bits" file="cases/keys/longer-than-16-bits.yaml" time="0.032">
    </testcase>
    <testcase classname="kafka 4.4.0" name="keys/look-like-numbers" file="cases/keys/look-like-numbers.yaml" time="0.020">
    </testcase>
    <testcase classname="kafka 4.4.0" name="keys/not-text" file="cases/keys/not-text.yaml" time="0.019">
    </testcase>
    <testcase classname="kafka 4.4.0" name="keys/prefixes" file="cases/keys/prefixes.yaml" time="0.020">
    </testcase>
    <testcase classname="kafka 4.4.0" name="keys/unicode-look-alikes" file="cases/keys/unicode-look-alikes.yaml" time="0.019">
    </testcase>
    <testcase classname="kafka 4.4.0" name="keys/zero-bytes" file="cases/keys/zero-bytes.yaml" time="0.019">
    </testcase>
    <testcase classname="kafka 4.4.0" name="lag/backdated-within-a-long-lag" file="cases/lag/backdated-within-a-long-lag.yaml" time="0.013">
    </testcase>
    <testcase classname="kafka 4.4.0" name="lag/counts-from-the-timestamp" file="cases/lag/counts-from-the-timestamp.yaml" time="0.018">
    </testcase>
    <testcase classname="kafka 4.4.0" name="lag/does-not-hold-retention" file="cases/lag/does-not-hold-retention.yaml" time="0.016">
    </testcase>
    <testcase classname="kafka 4.4.0" name="lag/emptied-segment-ages-from-its-last-write" file="cases/lag/emptied-segment-ages-from-its-last-write.yaml" time="0.046">
    </testcase>
    <testcase classname="kafka 4.4.0" name="lag/future-timestamp" file="cases/lag/future-timestamp.yaml" time="0.012">
    </testcase>
    <testcase classname="kafka 4.4.0" name="lag/old-segment-then-young" file="cases/lag/old-segment-then-young.yaml" time="0.022">
    </testcase>
    <testcase classname="kafka 4.4.0" name="lag/one-millisecond" file="cases/lag/one-millisecond.yaml" time="0.017">
    </testcase>
    <testcase classname="kafka 4.4.0" name="lag/outlasts-a-tombstones-stay" file="cases/lag/outlasts-a-tombstones-stay.yaml" time="0.012">
    </testcase>
    <testcase classname="kafka 4.4.0" name="lag/overdue-but-young" file="cases/lag/overdue-but-young.yaml" time="0.007">
    </testcase>
    <testcase classname="kafka 4.4.0" name="lag/past-32-bits" file="cases/lag/past-32-bits.yaml" time="0.016">
    </testcase>
    <testcase classname="kafka 4.4.0" name="lag/protects-then-releases" file="cases/lag/protects-then-releases.yaml" time="0.021">
    </testcase>
    <testcase classname="kafka 4.4.0" name="lag/to-the-millisecond" file="cases/lag/to-the-millisecond.yaml" time="0.017">
    </testcase>
    <testcase classname="kafka 4.4.0" name="lag/young-record-in-an-old-segment" file="cases/lag/young-record-in-an-old-segment.yaml" time="0.010">
    </testcase>
    <testcase classname="kafka 4.4.0" name="lag/young-record-in-the-middle" file="cases/lag/young-record-in-the-middle.yaml" time="0.008">
    </testcase>
    <testcase classname="kafka 4.4.0" name="lag/young-segment-then-old" file="cases/lag/young-segment-then-old.yaml" time="0.011">
    </testcase>
    <testcase classname="kafka 4.4.0" name="lag/zero-protects-nothing" file="cases/lag/zero-protects-nothing.yaml" time="0.013">
    </testcase>
    <testcase classname="kafka 4.4.0" name="lifecycles/a-hundred-daily-passes" file="cases/lifecycles/a-hundred-daily-passes.yaml" time="0.495">
    </testcase>
    <testcase classname="kafka 4.4.0" name="lifecycles/compaction" file="cases/lifecycles/compaction.yaml" time="0.051">
    </testcase>
    <testcase classname="kafka 4.4.0" name="lifecycles/compaction-across-restarts" file="cases/lifecycles/compaction-across-restarts.yaml" time="0.099">
    </testcase>
    <testcase classname="kafka 4.4.0" name="lifecycles/compaction-after-retention" file="cases/lifecycles/compaction-after-retention.yaml" time="0.060">
    </testcase>
    <testcase classname="kafka 4.4.0" name="lifecycles/compaction-after-trimming" file="cases/lifecycles/compaction-after-trimming.yaml" time="0.048">
    </testcase>
    <testcase classname="kafka 4.4.0" name="lifecycles/compaction-in-transactions" file="cases/lifecycles/compaction-in-transactions.yaml" time="0.063">
    </testcase>
    <testcase classname="kafka 4.4.0" name="lifecycles/compaction-of-a-long-log" file="cases/lifecycles/compaction-of-a-long-log.yaml" time="0.177">
    </testcase>
    <testcase classname="kafka 4.4.0" name="lifecycles/compaction-of-odd-records" file="cases/lifecycles/compaction-of-odd-records.yaml" time="0.052">
    </testcase>
    <testcase classname="kafka 4.4.0" name="lifecycles/compaction-pass-after-pass" file="cases/lifecycles/compaction-pass-after-pass.yaml" time="0.266">
    </testcase>
    <testcase classname="kafka 4.4.0" name="lifecycles/compaction-under-log-append-time" file="cases/lifecycles/compaction-under-log-append-time.yaml" time="0.051">
    </testcase>
    <testcase classname="kafka 4.4.0" name="lifecycles/compaction-with-a-lag" file="cases/lifecycles/compaction-with-a-lag.yaml" time="0.056">
    </testcase>
    <testcase classname="kafka 4.4.0" name="lifecycles/compaction-with-odd-times" file="cases/lifecycles/compaction-with-odd-times.yaml" time="0.054">
    </testcase>
    <testcase classname="kafka 4.4.0" name="lifecycles/retention" file="cases/lifecycles/retention.yaml" time="0.028">
    </testcase>
    <testcase classname="kafka 4.4.0" name="lifecycles/retention-after-trimming" file="cases/lifecycles/retention-after-trimming.yaml" time="0.048">
    </testcase>
    <testcase classname="kafka 4.4.0" name="lifecycles/retention-of-transactions" file="cases/lifecycles/retention-of-transactions.yaml" time="0.067">
    </testcase>
    <testcase classname="kafka 4.4.0" name="lifecycles/retention-under-log-append-time" file="cases/lifecycles/retention-under-log-append-time.yaml" time="0.028">
    </testcase>
    <testcase classname="kafka 4.4.0" name="limits/batch-size-to-the-byte" file="cases/limits/batch-size-to-the-byte.yaml" time="0.009">
    </testcase>
    <testcase classname="kafka 4.4.0" name="limits/future-timestamp-to-the-millisecond" file="cases/limits/future-timestamp-to-the-millisecond.yaml" time="0.008">
    </testcase>
    <testcase classname="kafka 4.4.0" name="limits/larger-than-a-segment" file="cases/limits/larger-than-a-segment.yaml" time="0.010">
    </testcase>
    <testcase classname="kafka 4.4.0" name="limits/past-timestamp-to-the-millisecond" file="cases/limits/past-timestamp-to-the-millisecond.yaml" time="0.006">
    </testcase>
    <testcase classname="kafka 4.4.0" name="limits/refused-batch-displaces-nothing" file="cases/limits/refused-batch-displaces-nothing.yaml" time="0.010">
    </testcase>
    <testcase classname="kafka 4.4.0" name="merging/by-size-before-cleaning" file="cases/merging/by-size-before-cleaning.yaml" time="0.015">
    </testcase>
    <testcase classname="kafka 4.4.0" name="merging/exact-fit" file="cases/merging/exact-fit.yaml" time="0.014">
    </testcase>
    <testcase classname="kafka 4.4.0" name="merging/last-batch-leaves-a-header" file="cases/merging/last-batch-leaves-a-header.yaml" time="0.019">
    </testcase>
    <testcase classname="kafka 4.4.0" name="merging/limited-by-the-offset-index" file="cases/merging/limited-by-the-offset-index.yaml" time="0.016">
    </testcase>
    <testcase classname="kafka 4.4.0" name="merging/limited-by-the-time-index" file="cases/merging/limited-by-the-time-index.yaml" time="0.011">
    </testcase>
    <testcase classname="kafka 4.4.0" name="merging/one-byte-over" file="cases/merging/one-byte-over.yaml" time="0.014">
    </testcase>
    <testcase classname="kafka 4.4.0" name="merging/stamped-tombstone-grows" file="cases/merging/stamped-tombstone-grows.yaml" time="0.012">
    </testcase>
    <testcase classname="kafka 4.4.0" name="myths/any-old-segment-goes" file="cases/myths/any-old-segment-goes.yaml" time="0.010">
    </testcase>
    <testcase classname="kafka 4.4.0" name="myths/both-policies-bound-age" file="cases/myths/both-policies-bound-age.yaml" time="0.061">
    </testcase>
    <testcase classname="kafka 4.4.0" name="myths/compact-obeys-retention" file="cases/myths/compact-obeys-retention.yaml" time="0.014">
    </testcase>
    <testcase classname="kafka 4.4.0" name="myths/compacted-log-takes-keyless" file="cases/myths/compacted-log-takes-keyless.yaml" time="0.006">
    </testcase>
    <testcase classname="kafka 4.4.0" name="myths/compaction-renumbers" file="cases/myths/compaction-renumbers.yaml" time="0.019">
    </testcase>
    <testcase classname="kafka 4.4.0" name="myths/delete-retention-keeps-old-values" file="cases/myths/delete-retention-keeps-old-values.yaml" time="0.012">
    </testcase>
    <testcase classname="kafka 4.4.0" name="myths/dirty-ratio-counts-duplicates" file="cases/myths/dirty-ratio-counts-duplicates.yaml" time="0.015">
    </testcase>
    <testcase classname="kafka 4.4.0" name="myths/max-lag-protects" file="cases/myths/max-lag-protects.yaml" time="0.010">
    </testcase>
    <testcase classname="kafka 4.4.0" name="myths/nothing-outlives-retention" file="cases/myths/nothing-outlives-retention.yaml" time="0.009">
    </testcase>
    <testcase classname="kafka 4.4.0" name="myths/one-record-for-each-key" file="cases/myths/one-record-for-each-key.yaml" time="0.009">
    </testcase>
    <testcase classname="kafka 4.4.0" name="myths/reading-deletes" file="cases/myths/reading-deletes.yaml" time="0.008">
    </testcase>
    <testcase classname="kafka 4.4.0" name="myths/retention-spares-the-active-segment" file="cases/myths/retention-spares-the-active-segment.yaml" time="0.009">
    </testcase>
    <testcase classname="kafka 4.4.0" name="myths/segments-roll-by-the-clock" file="cases/myths/segments-roll-by-the-clock.yaml" time="0.009">
    </testcase>
    <testcase classname="kafka 4.4.0" name="myths/segments-roll-on-a-timer" file="cases/myths/segments-roll-on-a-timer.yaml" time="0.009">
    </testcase>
    <testcase classname="kafka 4.4.0" name="myths/size-limit-is-a-ceiling" file="cases/myths/size-limit-is-a-ceiling.yaml" time="0.013">
    </testcase>
    <testcase classname="kafka 4.4.0" name="myths/tombstone-ages-from-its-write" file="cases/myths/tombstone-ages-from-its-write.yaml" time="0.016">
    </testcase>
    <testcase classname="kafka 4.4.0" name="myths/tombstone-deletes-at-once" file="cases/myths/tombstone-deletes-at-once.yaml" time="0.011">
    </testcase>
    <testcase classname="kafka 4.4.0" name="policies/both-do-their-work" file="cases/policies/both-do-their-work.yaml" time="0.016">
    </testcase>
    <testcase classname="kafka 4.4.0" name="policies/both-in-the-other-order" file="cases/policies/both-in-the-other-order.yaml" time="0.016">
    </testcase>
    <testcase classname="kafka 4.4.0" name="policies/compact-ignores-size" file="cases/policies/compact-ignores-size.yaml" time="0.013">
    </testcase>
    <testcase classname="kafka 4.4.0" name="policies/delete-does-not-compact" file="cases/policies/delete-does-not-compact.yaml" time="0.007">
    </testcase>
    <testcase classname="kafka 4.4.0" name="policies/emptied-segment-ages-from-its-last-write" file="cases/policies/emptied-segment-ages-from-its-last-write.yaml" time="0.014">
    </testcase>
    <testcase classname="kafka 4.4.0" name="policies/merged-segment-is-as-young-as-its-newest" file="cases/policies/merged-segment-is-as-young-as-its-newest.yaml" time="0.025">
    </testcase>
    <testcase classname="kafka 4.4.0" name="policies/neither" file="cases/policies/neither.yaml" time="0.010">
    </testcase>
    <testcase classname="kafka 4.4.0" name="policies/old-successor-of-a-young-value" file="cases/policies/old-successor-of-a-young-value.yaml" time="0.008">
    </testcase>
    <testcase classname="kafka 4.4.0" name="policies/removed-record-no-longer-holds-a-segment" file="cases/policies/removed-record-no-longer-holds-a-segment.yaml" time="0.008">
    </testcase>
    <testcase classname="kafka 4.4.0" name="policies/retention-takes-a-tombstone" file="cases/policies/retention-takes-a-tombstone.yaml" time="0.021">
    </testcase>
    <testcase classname="kafka 4.4.0" name="policies/rewrite-does-not-renew-a-segment" file="cases/policies/rewrite-does-not-renew-a-segment.yaml" time="0.011">
    </testcase>
    <testcase classname="kafka 4.4.0" name="questions/why-both-value-and-tombstone" file="cases/questions/why-both-value-and-tombstone.yaml" time="0.009">
    </testcase>
    <testcase classname="kafka 4.4.0" name="questions/why-did-my-records-vanish" file="cases/questions/why-did-my-records-vanish.yaml" time="0.006">
    </testcase>
    <testcase classname="kafka 4.4.0" name="questions/why-did-my-topic-go-empty" file="cases/questions/why-did-my-topic-go-empty.yaml" time="0.005">
    </testcase>
    <testcase classname="kafka 4.4.0" name="questions/why-does-it-never-compact" file="cases/questions/why-does-it-never-compact.yaml" time="0.006">
    </testcase>
    <testcase classname="kafka 4.4.0" name="questions/why-is-day-old-data-still-here" file="cases/questions/why-is-day-old-data-still-here.yaml" time="0.007">
    </testcase>
    <testcase classname="kafka 4.4.0" name="questions/why-is-nothing-deleted" file="cases/questions/why-is-nothing-deleted.yaml" time="0.007">
    </testcase>
    <testcase classname="kafka 4.4.0" name="questions/why-is-the-tombstone-still-here" file="cases/questions/why-is-the-tombstone-still-here.yaml" time="0.009">
    </testcase>
    <testcase classname="kafka 4.4.0" name="readers/across-emptied-segments" file="cases/readers/across-emptied-segments.yaml" time="0.026">
    </testcase>
    <testcase classname="kafka 4.4.0" name="readers/at-the-end" file="cases/readers/at-the-end.yaml" time="0.011">
    </testcase>
    <testcase classname="kafka 4.4.0" name="readers/from-every-offset" file="cases/readers/from-every-offset.yaml" time="0.023">
    </testcase>
    <testcase classname="kafka 4.4.0" name="readers/gap-at-the-front" file="cases/readers/gap-at-the-front.yaml" time="0.013">
    </testcase>
    <testcase classname="kafka 4.4.0" name="readers/gap-at-the-tail" file="cases/readers/gap-at-the-tail.yaml" time="0.019">
    </testcase>
    <testcase classname="kafka 4.4.0" name="readers/index-after-a-rewrite" file="cases/readers/index-after-a-rewrite.yaml" time="0.051">
    </testcase>
    <testcase classname="kafka 4.4.0" name="readers/inside-a-batch" file="cases/readers/inside-a-batch.yaml" time="0.007">
    </testcase>
    <testcase classname="kafka 4.4.0" name="readers/many-segments" file="cases/readers/many-segments.yaml" time="0.017">
    </testcase>
    <testcase classname="kafka 4.4.0" name="readers/overtaken-by-retention" file="cases/readers/overtaken-by-retention.yaml" time="0.018">
    </testcase>
    <testcase classname="kafka 4.4.0" name="readers/slow-reader-sees-the-delete" file="cases/readers/slow-reader-sees-the-delete.yaml" time="0.022">
    </testcase>
    <testcase classname="kafka 4.4.0" name="readers/too-slow-for-the-delete" file="cases/readers/too-slow-for-the-delete.yaml" time="0.020">
    </testcase>
    <testcase classname="kafka 4.4.0" name="restarts/aborted-stays-aborted" file="cases/restarts/aborted-stays-aborted.yaml" time="0.022">
    </testcase>
    <testcase classname="kafka 4.4.0" name="restarts/active-segment-stays-active" file="cases/restarts/active-segment-stays-active.yaml" time="0.015">
    </testcase>
    <testcase classname="kafka 4.4.0" name="restarts/after-compaction" file="cases/restarts/after-compaction.yaml" time="0.029">
    </testcase>
    <testcase classname="kafka 4.4.0" name="restarts/after-retention" file="cases/restarts/after-retention.yaml" time="0.024">
    </testcase>
    <testcase classname="kafka 4.4.0" name="restarts/after-size-retention" file="cases/restarts/after-size-retention.yaml" time="0.045">
    </testcase>
    <testcase classname="kafka 4.4.0" name="restarts/after-trimming" file="cases/restarts/after-trimming.yaml" time="0.018">
    </testcase>
    <testcase classname="kafka 4.4.0" name="restarts/checkpoint-survives" file="cases/restarts/checkpoint-survives.yaml" time="0.018">
    </testcase>
    <testcase classname="kafka 4.4.0" name="restarts/cleaner-still-knows-old-keys" file="cases/restarts/cleaner-still-knows-old-keys.yaml" time="0.025">
    </testcase>
    <testcase classname="kafka 4.4.0" name="restarts/crash-after-one-check" file="cases/restarts/crash-after-one-check.yaml" time="0.012">
    </testcase>
    <testcase classname="kafka 4.4.0" name="restarts/crash-after-one-pass" file="cases/restarts/crash-after-one-pass.yaml" time="0.027">
    </testcase>
    <testcase classname="kafka 4.4.0" name="restarts/everything-comes-back" file="cases/restarts/everything-comes-back.yaml" time="0.019">
    </testcase>
    <testcase classname="kafka 4.4.0" name="restarts/headers-and-timestamps" file="cases/restarts/headers-and-timestamps.yaml" time="0.015">
    </testcase>
    <testcase classname="kafka 4.4.0" name="restarts/index-counts-afresh" file="cases/restarts/index-counts-afresh.yaml" time="0.021">
    </testcase>
    <testcase classname="kafka 4.4.0" name="restarts/lag-still-counts" file="cases/restarts/lag-still-counts.yaml" time="0.022">
    </testcase>
    <testcase classname="kafka 4.4.0" name="restarts/never-written" file="cases/restarts/never-written.yaml" time="0.005">
    </testcase>
    <testcase classname="kafka 4.4.0" name="restarts/newest-timestamp-is-recovered" file="cases/restarts/newest-timestamp-is-recovered.yaml" time="0.011">
    </testcase>
    <testcase classname="kafka 4.4.0" name="restarts/open-stays-open" file="cases/restarts/open-stays-open.yaml" time="0.026">
    </testcase>
    <testcase classname="kafka 4.4.0" name="restarts/settings-survive" file="cases/restarts/settings-survive.yaml" time="0.016">
    </testcase>
    <testcase classname="kafka 4.4.0" name="restarts/tombstone-keeps-its-stay" file="cases/restarts/tombstone-keeps-its-stay.yaml" time="0.024">
    </testcase>
    <testcase classname="kafka 4.4.0" name="restarts/when-all-has-expired" file="cases/restarts/when-all-has-expired.yaml" time="0.014">
    </testcase>
    <testcase classname="kafka 4.4.0" name="retention/active-segment-in-use" file="cases/retention/active-segment-in-use.yaml" time="0.006">
    </testcase>
    <testcase classname="kafka 4.4.0" name="retention/age-past-32-bits" file="cases/retention/age-past-32-bits.yaml" time="0.008">
    </testcase>
    <testcase classname="kafka 4.4.0" name="retention/backdated-records-go-at-once" file="cases/retention/backdated-records-go-at-once.yaml" time="0.009">
    </testcase>
    <testcase classname="kafka 4.4.0" name="retention/backdated-within-a-long-limit" file="cases/retention/backdated-within-a-long-limit.yaml" time="0.005">
    </testcase>
    <testcase classname="kafka 4.4.0" name="retention/closing-does-not-renew-a-segment" file="cases/retention/closing-does-not-renew-a-segment.yaml" time="0.008">
    </testcase>
    <testcase classname="kafka 4.4.0" name="retention/defaults" file="cases/retention/defaults.yaml" time="0.011">
    </testcase>
    <testcase classname="kafka 4.4.0" name="retention/everything-expires" file="cases/retention/everything-expires.yaml" time="0.013">
    </testcase>
    <testcase classname="kafka 4.4.0" name="retention/expired-between-young" file="cases/retention/expired-between-young.yaml" time="0.015">
    </testcase>
    <testcase classname="kafka 4.4.0" name="retention/future-timestamp" file="cases/retention/future-timestamp.yaml" time="0.011">
    </testcase>
    <testcase classname="kafka 4.4.0" name="retention/idle-active-segment" file="cases/retention/idle-active-segment.yaml" time="0.007">
    </testcase>
    <testcase classname="kafka 4.4.0" name="retention/is-not-the-cleaners-work" file="cases/retention/is-not-the-cleaners-work.yaml" time="0.007">
    </testcase>
    <testcase classname="kafka 4.4.0" name="retention/longest-limit" file="cases/retention/longest-limit.yaml" time="0.007">
    </testcase>
    <testcase classname="kafka 4.4.0" name="retention/many-segments-at-once" file="cases/retention/many-segments-at-once.yaml" time="0.020">
    </testcase>
    <testcase classname="kafka 4.4.0" name="retention/oldest-goes-first" file="cases/retention/oldest-goes-first.yaml" time="0.015">
    </testcase>
    <testcase classname="kafka 4.4.0" name="retention/past-31-bits" file="cases/retention/past-31-bits.yaml" time="0.054">
    </testcase>
    <testcase classname="kafka 4.4.0" name="retention/past-32-bits" file="cases/retention/past-32-bits.yaml" time="0.012">
    </testcase>
    <testcase classname="kafka 4.4.0" name="retention/to-the-millisecond" file="cases/retention/to-the-millisecond.yaml" time="0.014">
    </testcase>
    <testcase classname="kafka 4.4.0" name="retention/unlimited" file="cases/retention/unlimited.yaml" time="0.010">
    </testcase>
    <testcase classname="kafka 4.4.0" name="retention/unlimited-spares-ancient-records" file="cases/retention/unlimited-spares-ancient-records.yaml" time="0.006">
    </testcase>
    <testcase classname="kafka 4.4.0" name="retention/young-record-in-an-old-batch" file="cases/retention/young-record-in-an-old-batch.yaml" time="0.009">
    </testcase>
    <testcase classname="kafka 4.4.0" name="retention/young-record-in-an-old-segment" file="cases/retention/young-record-in-an-old-segment.yaml" time="0.011">
    </testcase>
    <testcase classname="kafka 4.4.0" name="retention/young-record-in-the-active-batch" file="cases/retention/young-record-in-the-active-batch.yaml" time="0.007">
    </testcase>
    <testcase classname="kafka 4.4.0" name="retention/zero" file="cases/retention/zero.yaml" time="0.012">
    </testcase>
    <testcase classname="kafka 4.4.0" name="retention/zero-takes-a-backdated-record" file="cases/retention/zero-takes-a-backdated-record.yaml" time="0.007">
    </testcase>
    <testcase classname="kafka 4.4.0" name="rolling/batch-is-never-split" file="cases/rolling/batch-is-never-split.yaml" time="0.006">
    </testcase>
    <testcase classname="kafka 4.4.0" name="rolling/by-each-batchs-newest-timestamp" file="cases/rolling/by-each-batchs-newest-timestamp.yaml" time="0.006">
    </testcase>
    <testcase classname="kafka 4.4.0" name="rolling/empty-segment-never-rolls" file="cases/rolling/empty-segment-never-rolls.yaml" time="0.008">
    </testcase>
    <testcase classname="kafka 4.4.0" name="rolling/full-offset-index" file="cases/rolling/full-offset-index.yaml" time="0.006">
    </testcase>
    <testcase classname="kafka 4.4.0" name="rolling/full-time-index" file="cases/rolling/full-time-index.yaml" time="0.008">
    </testcase>
    <testcase classname="kafka 4.4.0" name="rolling/index-interval-to-the-byte" file="cases/rolling/index-interval-to-the-byte.yaml" time="0.007">
    </testcase>
    <testcase classname="kafka 4.4.0" name="rolling/index-with-no-room" file="cases/rolling/index-with-no-room.yaml" time="0.010">
    </testcase>
    <testcase classname="kafka 4.4.0" name="rolling/internal-segment-bytes" file="cases/rolling/internal-segment-bytes.yaml" time="0.005">
    </testcase>
    <testcase classname="kafka 4.4.0" name="rolling/max-lag-under-compact" file="cases/rolling/max-lag-under-compact.yaml" time="0.011">
    </testcase>
    <testcase classname="kafka 4.4.0" name="rolling/max-lag-under-delete" file="cases/rolling/max-lag-under-delete.yaml" time="0.006">
    </testcase>
    <testcase classname="kafka 4.4.0" name="rolling/segment-ms-past-32-bits" file="cases/rolling/segment-ms-past-32-bits.yaml" time="0.006">
    </testcase>
    <testcase classname="kafka 4.4.0" name="rolling/size-to-the-byte" file="cases/rolling/size-to-the-byte.yaml" time="0.006">
    </testcase>
    <testcase classname="kafka 4.4.0" name="rolling/time-to-the-millisecond" file="cases/rolling/time-to-the-millisecond.yaml" time="0.009">
    </testcase>
    <testcase classname="kafka 4.4.0" name="rolling/timestamp-zero-is-a-timestamp" file="cases/rolling/timestamp-zero-is-a-timestamp.yaml" time="0.004">
    </testcase>
    <testcase classname="kafka 4.4.0" name="rolling/without-timestamps" file="cases/rolling/without-timestamps.yaml" time="0.009">
    </testcase>
    <testcase classname="kafka 4.4.0" name="scheduling/active-bytes-do-not-count" file="cases/scheduling/active-bytes-do-not-count.yaml" time="0.018">
    </testcase>
    <testcase classname="kafka 4.4.0" name="scheduling/checkpoint-below-the-start" file="cases/scheduling/checkpoint-below-the-start.yaml" time="0.020">
    </testcase>
    <testcase classname="kafka 4.4.0" name="scheduling/clean-segments-are-never-overdue" file="cases/scheduling/clean-segments-are-never-overdue.yaml" time="0.016">
    </testcase>
    <testcase classname="kafka 4.4.0" name="scheduling/every-clean-segment-counts" file="cases/scheduling/every-clean-segment-counts.yaml" time="0.019">
    </testcase>
    <testcase classname="kafka 4.4.0" name="scheduling/max-lag-to-the-millisecond" file="cases/scheduling/max-lag-to-the-millisecond.yaml" time="0.013">
    </testcase>
    <testcase classname="kafka 4.4.0" name="scheduling/no-timestamp-is-never-overdue" file="cases/scheduling/no-timestamp-is-never-overdue.yaml" time="0.014">
    </testcase>
    <testcase classname="kafka 4.4.0" name="scheduling/overdue-behind-a-young-segment" file="cases/scheduling/overdue-behind-a-young-segment.yaml" time="0.012">
    </testcase>
    <testcase classname="kafka 4.4.0" name="scheduling/ratio-exceeded-by-a-byte" file="cases/scheduling/ratio-exceeded-by-a-byte.yaml" time="0.012">
    </testcase>
    <testcase classname="kafka 4.4.0" name="scheduling/ratio-must-be-exceeded" file="cases/scheduling/ratio-must-be-exceeded.yaml" time="0.020">
    </testcase>
    <testcase classname="kafka 4.4.0" name="scheduling/ratio-of-one" file="cases/scheduling/ratio-of-one.yaml" time="0.008">
    </testcase>
    <testcase classname="kafka 4.4.0" name="settings/checkpoint-outlives-the-policy" file="cases/settings/checkpoint-outlives-the-policy.yaml" time="0.019">
    </testcase>
    <testcase classname="kafka 4.4.0" name="settings/compaction-turned-off" file="cases/settings/compaction-turned-off.yaml" time="0.016">
    </testcase>
    <testcase classname="kafka 4.4.0" name="settings/compaction-turned-on" file="cases/settings/compaction-turned-on.yaml" time="0.016">
    </testcase>
    <testcase classname="kafka 4.4.0" name="settings/deletion-turned-on" file="cases/settings/deletion-turned-on.yaml" time="0.009">
    </testcase>
    <testcase classname="kafka 4.4.0" name="settings/lag-lowered" file="cases/settings/lag-lowered.yaml" time="0.015">
    </testcase>
    <testcase classname="kafka 4.4.0" name="settings/lag-raised" file="cases/settings/lag-raised.yaml" time="0.016">
    </testcase>
    <testcase classname="kafka 4.4.0" name="settings/others-are-left-alone" file="cases/settings/others-are-left-alone.yaml" time="0.019">
    </testcase>
    <testcase classname="kafka 4.4.0" name="settings/ratio-lowered" file="cases/settings/ratio-lowered.yaml" time="0.014">
    </testcase>
    <testcase classname="kafka 4.4.0" name="settings/retention-lowered" file="cases/settings/retention-lowered.yaml" time="0.012">
    </testcase>
    <testcase classname="kafka 4.4.0" name="settings/retention-raised" file="cases/settings/retention-raised.yaml" time="0.014">
    </testcase>
    <testcase classname="kafka 4.4.0" name="settings/segment-limits-changed" file="cases/settings/segment-limits-changed.yaml" time="0.013">
    </testcase>
    <testcase classname="kafka 4.4.0" name="settings/size-limit-raised" file="cases/settings/size-limit-raised.yaml" time="0.019">
    </testcase>
    <testcase classname="kafka 4.4.0" name="settings/size-limits-below-old-records" file="cases/settings/size-limits-below-old-records.yaml" time="0.010">
    </testcase>
    <testcase classname="kafka 4.4.0" name="settings/stay-lowered" file="cases/settings/stay-lowered.yaml" time="0.024">
    </testcase>
    <testcase classname="kafka 4.4.0" name="settings/stay-raised" file="cases/settings/stay-raised.yaml" time="0.022">
    </testcase>
    <testcase classname="kafka 4.4.0" name="size/active-segment-counts" file="cases/size/active-segment-counts.yaml" time="0.007">
    </testcase>
    <testcase classname="kafka 4.4.0" name="size/append-after-everything-went" file="cases/size/append-after-everything-went.yaml" time="0.012">
    </testcase>
    <testcase classname="kafka 4.4.0" name="size/compacted-bytes-no-longer-count" file="cases/size/compacted-bytes-no-longer-count.yaml" time="0.026">
    </testcase>
    <testcase classname="kafka 4.4.0" name="size/compacted-log-keeps-its-limit" file="cases/size/compacted-log-keeps-its-limit.yaml" time="0.010">
    </testcase>
    <testcase classname="kafka 4.4.0" name="size/exactly-at-the-limit" file="cases/size/exactly-at-the-limit.yaml" time="0.009">
    </testcase>
    <testcase classname="kafka 4.4.0" name="size/keys-count" file="cases/size/keys-count.yaml" time="0.012">
    </testcase>
    <testcase classname="kafka 4.4.0" name="size/large-segment-in-front" file="cases/size/large-segment-in-front.yaml" time="0.010">
    </testcase>
    <testcase classname="kafka 4.4.0" name="size/large-segment-in-the-middle" file="cases/size/large-segment-in-the-middle.yaml" time="0.012">
    </testcase>
    <testcase classname="kafka 4.4.0" name="size/long-log-keeps-its-limit" file="cases/size/long-log-keeps-its-limit.yaml" time="0.058">
    </testcase>
    <testcase classname="kafka 4.4.0" name="size/oldest-segments-go" file="cases/size/oldest-segments-go.yaml" time="0.022">
    </testcase>
    <testcase classname="kafka 4.4.0" name="size/past-32-bits" file="cases/size/past-32-bits.yaml" time="0.016">
    </testcase>
    <testcase classname="kafka 4.4.0" name="size/roomy-limit-does-not-stop-expiry" file="cases/size/roomy-limit-does-not-stop-expiry.yaml" time="0.013">
    </testcase>
    <testcase classname="kafka 4.4.0" name="size/size-before-age" file="cases/size/size-before-age.yaml" time="0.009">
    </testcase>
    <testcase classname="kafka 4.4.0" name="size/steady-writes" file="cases/size/steady-writes.yaml" time="0.034">
    </testcase>
    <testcase classname="kafka 4.4.0" name="size/trimmed-segments-no-longer-count" file="cases/size/trimmed-segments-no-longer-count.yaml" time="0.012">
    </testcase>
    <testcase classname="kafka 4.4.0" name="size/under-both-policies" file="cases/size/under-both-policies.yaml" time="0.018">
    </testcase>
    <testcase classname="kafka 4.4.0" name="size/under-the-limit" file="cases/size/under-the-limit.yaml" time="0.009">
    </testcase>
    <testcase classname="kafka 4.4.0" name="size/unlimited" file="cases/size/unlimited.yaml" time="0.012">
    </testcase>
    <testcase classname="kafka 4.4.0" name="size/what-is-left-equals-the-limit" file="cases/size/what-is-left-equals-the-limit.yaml" time="0.011">
    </testcase>
    <testcase classname="kafka 4.4.0" name="size/what-is-left-is-a-byte-short" file="cases/size/what-is-left-is-a-byte-short.yaml" time="0.008">
    </testcase>
    <testcase classname="kafka 4.4.0" name="size/with-no-age-limit" file="cases/size/with-no-age-limit.yaml" time="0.009">
    </testcase>
    <testcase classname="kafka 4.4.0" name="size/zero" file="cases/size/zero.yaml" time="0.011">
    </testcase>
    <testcase classname="kafka 4.4.0" name="stories/both-policies" file="cases/stories/both-policies.yaml" time="0.014">
    </testcase>
    <testcase classname="kafka 4.4.0" name="stories/erasure-that-did-not-happen" file="cases/stories/erasure-that-did-not-happen.yaml" time="0.023">
    </testcase>
    <testcase classname="kafka 4.4.0" name="stories/erasure-with-a-deadline" file="cases/stories/erasure-with-a-deadline.yaml" time="0.019">
    </testcase>
    <testcase classname="kafka 4.4.0" name="stories/erasure-with-a-deadline-idle" file="cases/stories/erasure-with-a-deadline-idle.yaml" time="0.008">
    </testcase>
    <testcase classname="kafka 4.4.0" name="stories/keeping-up" file="cases/stories/keeping-up.yaml" time="0.013">
    </testcase>
    <testcase classname="kafka 4.4.0" name="stories/nine-day-outage" file="cases/stories/nine-day-outage.yaml" time="0.015">
    </testcase>
    <testcase classname="kafka 4.4.0" name="stories/profile-demo" file="cases/stories/profile-demo.yaml" time="0.009">
    </testcase>
    <testcase classname="kafka 4.4.0" name="stories/rebuilding-a-table" file="cases/stories/rebuilding-a-table.yaml" time="0.036">
    </testcase>
    <testcase classname="kafka 4.4.0" name="stories/trimming-a-compacted-log" file="cases/stories/trimming-a-compacted-log.yaml" time="0.004">
    </testcase>
    <testcase classname="kafka 4.4.0" name="stories/trimming-by-hand" file="cases/stories/trimming-by-hand.yaml" time="0.012">
    </testcase>
    <testcase classname="kafka 4.4.0" name="stories/two-limits-age-first" file="cases/stories/two-limits-age-first.yaml" time="0.012">
    </testcase>
    <testcase classname="kafka 4.4.0" name="stories/two-limits-size-first" file="cases/stories/two-limits-size-first.yaml" time="0.020">
    </testcase>
    <testcase classname="kafka 4.4.0" name="stories/watching-segments-go" file="cases/stories/watching-segments-go.yaml" time="0.018">
    </testcase>
    <testcase classname="kafka 4.4.0" name="timestamps/backdated-delete-wins" file="cases/timestamps/backdated-delete-wins.yaml" time="0.017">
    </testcase>
    <testcase classname="kafka 4.4.0" name="timestamps/batch-loses-its-base" file="cases/timestamps/batch-loses-its-base.yaml" time="0.010">
    </testcase>
    <testcase classname="kafka 4.4.0" name="timestamps/beside-a-tombstones-deadline" file="cases/timestamps/beside-a-tombstones-deadline.yaml" time="0.013">
    </testcase>
    <testcase classname="kafka 4.4.0" name="timestamps/log-append-time" file="cases/timestamps/log-append-time.yaml" time="0.010">
    </testcase>
    <testcase classname="kafka 4.4.0" name="timestamps/log-append-time-and-lag" file="cases/timestamps/log-append-time-and-lag.yaml" time="0.015">
    </testcase>
    <testcase classname="kafka 4.4.0" name="timestamps/log-append-time-and-retention" file="cases/timestamps/log-append-time-and-retention.yaml" time="0.009">
    </testcase>
    <testcase classname="kafka 4.4.0" name="timestamps/none-ages-from-the-last-write" file="cases/timestamps/none-ages-from-the-last-write.yaml" time="0.013">
    </testcase>
    <testcase classname="kafka 4.4.0" name="timestamps/offset-decides-not-timestamp" file="cases/timestamps/offset-decides-not-timestamp.yaml" time="0.009">
    </testcase>
    <testcase classname="kafka 4.4.0" name="timestamps/order-is-not-time-order" file="cases/timestamps/order-is-not-time-order.yaml" time="0.013">
    </testcase>
    <testcase classname="kafka 4.4.0" name="timestamps/rewrite-keeps-them" file="cases/timestamps/rewrite-keeps-them.yaml" time="0.011">
    </testcase>
    <testcase classname="kafka 4.4.0" name="timestamps/superseded-without-one" file="cases/timestamps/superseded-without-one.yaml" time="0.008">
    </testcase>
    <testcase classname="kafka 4.4.0" name="timestamps/type-switched" file="cases/timestamps/type-switched.yaml" time="0.011">
    </testcase>
    <testcase classname="kafka 4.4.0" name="timestamps/zero-and-none" file="cases/timestamps/zero-and-none.yaml" time="0.008">
    </testcase>
    <testcase classname="kafka 4.4.0" name="timestamps/zero-is-ancient" file="cases/timestamps/zero-is-ancient.yaml" time="0.006">
    </testcase>
    <testcase classname="kafka 4.4.0" name="tombstones/backdated" file="cases/tombstones/backdated.yaml" time="0.009">
    </testcase>
    <testcase classname="kafka 4.4.0" name="tombstones/closed-long-before-the-pass" file="cases/tombstones/closed-long-before-the-pass.yaml" time="0.009">
    </testcase>
    <testcase classname="kafka 4.4.0" name="tombstones/deadline-to-the-millisecond" file="cases/tombstones/deadline-to-the-millisecond.yaml" time="0.022">
    </testcase>
    <testcase classname="kafka 4.4.0" name="tombstones/default-stay" file="cases/tombstones/default-stay.yaml" time="0.020">
    </testcase>
    <testcase classname="kafka 4.4.0" name="tombstones/every-key-deleted" file="cases/tombstones/every-key-deleted.yaml" time="0.016">
    </testcase>
    <testcase classname="kafka 4.4.0" name="tombstones/first-pass-comes-late" file="cases/tombstones/first-pass-comes-late.yaml" time="0.014">
    </testcase>
    <testcase classname="kafka 4.4.0" name="tombstones/key-written-again" file="cases/tombstones/key-written-again.yaml" time="0.025">
    </testcase>
    <testcase classname="kafka 4.4.0" name="tombstones/mean-nothing-under-delete" file="cases/tombstones/mean-nothing-under-delete.yaml" time="0.008">
    </testcase>
    <testcase classname="kafka 4.4.0" name="tombstones/of-the-empty-key" file="cases/tombstones/of-the-empty-key.yaml" time="0.016">
    </testcase>
    <testcase classname="kafka 4.4.0" name="tombstones/passes-do-not-extend-the-stay" file="cases/tombstones/passes-do-not-extend-the-stay.yaml" time="0.023">
    </testcase>
    <testcase classname="kafka 4.4.0" name="tombstones/passes-do-not-shorten-the-stay" file="cases/tombstones/passes-do-not-shorten-the-stay.yaml" time="0.027">
    </testcase>
    <testcase classname="kafka 4.4.0" name="tombstones/second-delete-starts-afresh" file="cases/tombstones/second-delete-starts-afresh.yaml" time="0.021">
    </testcase>
    <testcase classname="kafka 4.4.0" name="tombstones/separate-deadlines" file="cases/tombstones/separate-deadlines.yaml" time="0.022">
    </testcase>
    <testcase classname="kafka 4.4.0" name="tombstones/stamped-in-the-future" file="cases/tombstones/stamped-in-the-future.yaml" time="0.017">
    </testcase>
    <testcase classname="kafka 4.4.0" name="tombstones/stay-for-ever" file="cases/tombstones/stay-for-ever.yaml" time="0.013">
    </testcase>
    <testcase classname="kafka 4.4.0" name="tombstones/stay-is-not-retention" file="cases/tombstones/stay-is-not-retention.yaml" time="0.013">
    </testcase>
    <testcase classname="kafka 4.4.0" name="tombstones/stay-past-32-bits" file="cases/tombstones/stay-past-32-bits.yaml" time="0.020">
    </testcase>
    <testcase classname="kafka 4.4.0" name="tombstones/stay-then-go" file="cases/tombstones/stay-then-go.yaml" time="0.020">
    </testcase>
    <testcase classname="kafka 4.4.0" name="tombstones/value-in-an-earlier-segment" file="cases/tombstones/value-in-an-earlier-segment.yaml" time="0.023">
    </testcase>
    <testcase classname="kafka 4.4.0" name="tombstones/without-a-value" file="cases/tombstones/without-a-value.yaml" time="0.014">
    </testcase>
    <testcase classname="kafka 4.4.0" name="tombstones/zero-stay" file="cases/tombstones/zero-stay.yaml" time="0.017">
    </testcase>
    <testcase classname="kafka 4.4.0" name="tombstones/zero-stay-takes-two-passes" file="cases/tombstones/zero-stay-takes-two-passes.yaml" time="0.011">
    </testcase>
    <testcase classname="kafka 4.4.0" name="transactions/abort-in-a-later-segment" file="cases/transactions/abort-in-a-later-segment.yaml" time="0.026">
    </testcase>
    <testcase classname="kafka 4.4.0" name="transactions/abort-still-active" file="cases/transactions/abort-still-active.yaml" time="0.011">
    </testcase>
    <testcase classname="kafka 4.4.0" name="transactions/aborted-and-too-young" file="cases/transactions/aborted-and-too-young.yaml" time="0.015">
    </testcase>
    <testcase classname="kafka 4.4.0" name="transactions/aborted-delete" file="cases/transactions/aborted-delete.yaml" time="0.021">
    </testcase>
    <testcase classname="kafka 4.4.0" name="transactions/aborted-displaces-nothing" file="cases/transactions/aborted-displaces-nothing.yaml" time="0.017">
    </testcase>
    <testcase classname="kafka 4.4.0" name="transactions/aborted-leaves-no-trace" file="cases/transactions/aborted-leaves-no-trace.yaml" time="0.045">
    </testcase>
    <testcase classname="kafka 4.4.0" name="transactions/aborted-value-after-a-delete" file="cases/transactions/aborted-value-after-a-delete.yaml" time="0.017">
    </testcase>
    <testcase classname="kafka 4.4.0" name="transactions/committed-supersedes" file="cases/transactions/committed-supersedes.yaml" time="0.020">
    </testcase>
    <testcase classname="kafka 4.4.0" name="transactions/delete-committed-late" file="cases/transactions/delete-committed-late.yaml" time="0.028">
    </testcase>
    <testcase classname="kafka 4.4.0" name="transactions/interleaved" file="cases/transactions/interleaved.yaml" time="0.024">
    </testcase>
    <testcase classname="kafka 4.4.0" name="transactions/last-write-inside-one" file="cases/transactions/last-write-inside-one.yaml" time="0.016">
    </testcase>
    <testcase classname="kafka 4.4.0" name="transactions/marker-keeps-a-segment-young" file="cases/transactions/marker-keeps-a-segment-young.yaml" time="0.020">
    </testcase>
    <testcase classname="kafka 4.4.0" name="transactions/marker-outlives-its-data" file="cases/transactions/marker-outlives-its-data.yaml" time="0.028">
    </testcase>
    <testcase classname="kafka 4.4.0" name="transactions/name-used-again" file="cases/transactions/name-used-again.yaml" time="0.020">
    </testcase>
    <testcase classname="kafka 4.4.0" name="transactions/offset-order-not-commit-order" file="cases/transactions/offset-order-not-commit-order.yaml" time="0.019">
    </testcase>
    <testcase classname="kafka 4.4.0" name="transactions/oldest-open-one-counts" file="cases/transactions/oldest-open-one-counts.yaml" time="0.037">
    </testcase>
    <testcase classname="kafka 4.4.0" name="transactions/open-delete" file="cases/transactions/open-delete.yaml" time="0.033">
    </testcase>
    <testcase classname="kafka 4.4.0" name="transactions/open-holds-the-cleaner-back" file="cases/transactions/open-holds-the-cleaner-back.yaml" time="0.037">
    </testcase>
    <testcase classname="kafka 4.4.0" name="transactions/open-in-the-active-segment" file="cases/transactions/open-in-the-active-segment.yaml" time="0.012">
    </testcase>
    <testcase classname="kafka 4.4.0" name="transactions/open-then-committed" file="cases/transactions/open-then-committed.yaml" time="0.033">
    </testcase>
    <testcase classname="kafka 4.4.0" name="transactions/read-from-inside-an-abort" file="cases/transactions/read-from-inside-an-abort.yaml" time="0.012">
    </testcase>
    <testcase classname="kafka 4.4.0" name="transactions/retention-takes-the-first-half" file="cases/transactions/retention-takes-the-first-half.yaml" time="0.019">
    </testcase>
    <testcase classname="kafka 4.4.0" name="transactions/trimmed-while-open" file="cases/transactions/trimmed-while-open.yaml" time="0.012">
    </testcase>
    <testcase classname="kafka 4.4.0" name="trimming/beyond-the-end" file="cases/trimming/beyond-the-end.yaml" time="0.008">
    </testcase>
    <testcase classname="kafka 4.4.0" name="trimming/everything" file="cases/trimming/everything.yaml" time="0.013">
    </testcase>
    <testcase classname="kafka 4.4.0" name="trimming/exactly-to-the-offset" file="cases/trimming/exactly-to-the-offset.yaml" time="0.019">
    </testcase>
    <testcase classname="kafka 4.4.0" name="trimming/frees-many-segments-at-once" file="cases/trimming/frees-many-segments-at-once.yaml" time="0.008">
    </testcase>
    <testcase classname="kafka 4.4.0" name="trimming/frees-segments-under-compact" file="cases/trimming/frees-segments-under-compact.yaml" time="0.014">
    </testcase>
    <testcase classname="kafka 4.4.0" name="trimming/frees-whole-segments" file="cases/trimming/frees-whole-segments.yaml" time="0.021">
    </testcase>
    <testcase classname="kafka 4.4.0" name="trimming/inside-an-active-batch" file="cases/trimming/inside-an-active-batch.yaml" time="0.009">
    </testcase>
    <testcase classname="kafka 4.4.0" name="trimming/into-a-gap" file="cases/trimming/into-a-gap.yaml" time="0.018">
    </testcase>
    <testcase classname="kafka 4.4.0" name="trimming/never-goes-back" file="cases/trimming/never-goes-back.yaml" time="0.011">
    </testcase>
    <testcase classname="kafka 4.4.0" name="trimming/then-compaction" file="cases/trimming/then-compaction.yaml" time="0.013">
    </testcase>
    <testcase classname="kafka 4.4.0" name="trimming/then-retention" file="cases/trimming/then-retention.yaml" time="0.020">
    </testcase>
    <testcase classname="kafka 4.4.0" name="trimming/under-an-empty-policy" file="cases/trimming/under-an-empty-policy.yaml" time="0.016">
    </testcase>
    <testcase classname="kafka 4.4.0" name="values/binary-through-a-rewrite" file="cases/values/binary-through-a-rewrite.yaml" time="0.014">
    </testcase>
    <testcase classname="kafka 4.4.0" name="values/empty-and-null-alternate" file="cases/values/empty-and-null-alternate.yaml" time="0.013">
    </testcase>
    <testcase classname="kafka 4.4.0" name="values/empty-is-not-a-tombstone" file="cases/values/empty-is-not-a-tombstone.yaml" time="0.023">
    </testcase>
    <testcase classname="kafka 4.4.0" name="values/length-boundaries" file="cases/values/length-boundaries.yaml" time="0.020">
    </testcase>
    <testcase classname="kafka 4.4.0" name="values/look-like-null" file="cases/values/look-like-null.yaml" time="0.023">
    </testcase>
  </testsuite>
  <testsuite name="kfake 0.0.0-20260918054303-01f206a7e32c" tests="376" failures="0" errors="0" time="516.950" skipped="178">
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="active/beside-dirty-segments" file="cases/active/beside-dirty-segments.yaml" time="0.253">
      <skipped message="waived: By design the cleaner spares only the last batch, which it treats as the active segment.">active-untouched at step 1: a=1 (offset 0) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
active-untouched at step 1: a=2 (offset 1) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
active-untouched at step 4: b=1 (offset 5) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
active-untouched at step 4: b=2 (offset 6) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="active/duplicates-stay" file="cases/active/duplicates-stay.yaml" time="0.284">
      <skipped message="waived: By design the cleaner spares only the last batch, which it treats as the active segment.">active-untouched at step 1: a=1 (offset 0) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
active-untouched at step 1: b=1 (offset 2) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="active/long-active-segment" file="cases/active/long-active-segment.yaml" time="0.213">
      <skipped message="waived: By design the cleaner spares only the last batch, which it treats as the active segment.">active-untouched at step 1: a=0 (offset 0) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
active-untouched at step 1: b=0 (offset 1) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
active-untouched at step 1: a=1 (offset 2) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
active-untouched at step 1: b=1 (offset 3) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
active-untouched at step 1: a=2 (offset 4) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. The same goes for 91 more. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="active/old-tombstone-stays" file="cases/active/old-tombstone-stays.yaml" time="1.358">
      <skipped message="waived: By design the cleaner spares only the last batch, which it treats as the active segment.">active-untouched at step 1: a=1 (offset 0) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
active-untouched at step 3: a=∅ (offset 1) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="active/overdue-stays" file="cases/active/overdue-stays.yaml" time="1.343">
      <skipped message="waived: By design the cleaner spares only the last batch, which it treats as the active segment.">active-untouched at step 1: a=1 (offset 0) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="active/pass-stops-at-the-base" file="cases/active/pass-stops-at-the-base.yaml" time="0.357">
      <skipped message="waived: By design the cleaner spares only the last batch, which it treats as the active segment.">active-untouched at step 1: a=1 (offset 0) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
active-untouched at step 3: b=1 (offset 6) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="active/rolled-by-size" file="cases/active/rolled-by-size.yaml" time="0.145">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="batches/duplicates-inside" file="cases/batches/duplicates-inside.yaml" time="0.149">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="batches/long-batch" file="cases/batches/long-batch.yaml" time="0.152">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="batches/loses-everything" file="cases/batches/loses-everything.yaml" time="0.199">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="batches/loses-first" file="cases/batches/loses-first.yaml" time="0.161">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="batches/loses-last" file="cases/batches/loses-last.yaml" time="0.194">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="batches/loses-middle" file="cases/batches/loses-middle.yaml" time="0.211">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="batches/shrinks-pass-by-pass" file="cases/batches/shrinks-pass-by-pass.yaml" time="0.742">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="batches/tombstone-expires-beside-values" file="cases/batches/tombstone-expires-beside-values.yaml" time="1.590">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="bounded-map/fills-inside-a-batch" file="cases/bounded-map/fills-inside-a-batch.yaml" time="0.004">
      <skipped message="the size of a broker&#39;s cleaner map is not a topic setting">the size of a broker&#39;s cleaner map is not a topic setting</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="bounded-map/later-segments-wait" file="cases/bounded-map/later-segments-wait.yaml" time="0.003">
      <skipped message="the size of a broker&#39;s cleaner map is not a topic setting">the size of a broker&#39;s cleaner map is not a topic setting</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="bounded-map/split-segment-counts-twice" file="cases/bounded-map/split-segment-counts-twice.yaml" time="0.001">
      <skipped message="the size of a broker&#39;s cleaner map is not a topic setting">the size of a broker&#39;s cleaner map is not a topic setting</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="bounded-map/stops-at-a-repeated-key" file="cases/bounded-map/stops-at-a-repeated-key.yaml" time="0.000">
      <skipped message="the size of a broker&#39;s cleaner map is not a topic setting">the size of a broker&#39;s cleaner map is not a topic setting</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="bounded-map/tombstone-beyond-the-map-stays" file="cases/bounded-map/tombstone-beyond-the-map-stays.yaml" time="0.003">
      <skipped message="the size of a broker&#39;s cleaner map is not a topic setting">the size of a broker&#39;s cleaner map is not a topic setting</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="bugs/automq-304-latest-values-lost" file="cases/bugs/automq-304-latest-values-lost.yaml" time="0.448">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="bugs/kafka-13727-abort-beyond-the-map" file="cases/bugs/kafka-13727-abort-beyond-the-map.yaml" time="0.004">
      <skipped message="the size of a broker&#39;s cleaner map is not a topic setting">the size of a broker&#39;s cleaner map is not a topic setting</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="bugs/kafka-14055-key-like-a-marker" file="cases/bugs/kafka-14055-key-like-a-marker.yaml" time="2.589">
      <skipped message="waived: By design the cleaner spares only the last batch, which it treats as the active segment.">active-untouched at step 4: b=bad (offset 2) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
active-untouched at step 8: c=bad (offset 7) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="bugs/kafka-17076-end-offset-lost" file="cases/bugs/kafka-17076-end-offset-lost.yaml" time="0.000">
      <skipped message="needs restart">needs restart</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="bugs/kafka-3802-restart-resets-age" file="cases/bugs/kafka-3802-restart-resets-age.yaml" time="0.000">
      <skipped message="needs restart">needs restart</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="bugs/kafka-3894-more-keys-than-the-map" file="cases/bugs/kafka-3894-more-keys-than-the-map.yaml" time="0.005">
      <skipped message="the size of a broker&#39;s cleaner map is not a topic setting">the size of a broker&#39;s cleaner map is not a topic setting</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="bugs/kafka-4099-roll-on-every-append" file="cases/bugs/kafka-4099-roll-on-every-append.yaml" time="0.079">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="bugs/kafka-7385-only-empty-batches" file="cases/bugs/kafka-7385-only-empty-batches.yaml" time="2.070">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="bugs/kafka-8351-marker-dropped-before-its-data" file="cases/bugs/kafka-8351-marker-dropped-before-its-data.yaml" time="0.847">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="bugs/kafka-8522-tombstone-never-expires" file="cases/bugs/kafka-8522-tombstone-never-expires.yaml" time="4.240">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="bugs/kfake-backdated-batch-erases-fresh-data" file="cases/bugs/kfake-backdated-batch-erases-fresh-data.yaml" time="0.223">
      <skipped message="waived: An expired batch takes all before it (findings/backdated-batch-erases-fresh-data.yaml).">retention-respected at step 1: a=1 (offset 0) is gone, though its age, 45ms, is not above 1h (retention.ms), and retention.bytes is unlimited. (waived: An expired batch takes all before it (findings/backdated-batch-erases-fresh-data.yaml).)
expect at step 3: the read gave offsets [2], not [0, 1, 2]. (waived: An expired batch takes all before it (findings/backdated-batch-erases-fresh-data.yaml).)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="bugs/kfake-keyless-acknowledged" file="cases/bugs/kfake-keyless-acknowledged.yaml" time="0.145">
      <skipped message="waived: A keyless record is acknowledged (findings/keyless-record-is-acknowledged.yaml).">expect at step 1: the step should be refused as invalid-record, but the log accepted it. (waived: A keyless record is acknowledged (findings/keyless-record-is-acknowledged.yaml).)
keyless-rejected at step 1: ∅=v has no key, and was acknowledged at offset 0 though cleanup.policy includes compact. (waived: A keyless record is acknowledged (findings/keyless-record-is-acknowledged.yaml).)
active-untouched at step 2: ∅=v (offset 0) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="bugs/kfake-minimum-lag-ignored" file="cases/bugs/kfake-minimum-lag-ignored.yaml" time="0.294">
      <skipped message="waived: The minimum lag is accepted and ignored (findings/minimum-lag-is-ignored.yaml).">active-untouched at step 1: k=1 (offset 0) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
min-lag-respected at step 1: k=1 (offset 0) was compacted away at the age of 54ms. It had to stay for 1h (min.compaction.lag.ms). (waived: The minimum lag is accepted and ignored (findings/minimum-lag-is-ignored.yaml).)
expect at step 3: the read gave offsets [1, 2], not [0, 1, 2]. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="bugs/kfake-open-transaction-displaces" file="cases/bugs/kfake-open-transaction-displaces.yaml" time="0.996">
      <skipped message="waived: An open transaction takes part in compaction (findings/open-transaction-displaces-a-value.yaml).">latest-survives at step 3: k=good (offset 0) is gone, though it is the latest committed value of its key and no retention limit or delete-records reached it. Only the uncommitted k=bad (offset 1) follows it. (waived: An open transaction takes part in compaction (findings/open-transaction-displaces-a-value.yaml).)
active-untouched at step 3: k=good (offset 0) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
retention-respected at step 3: k=good (offset 0) is gone, though cleanup.policy does not include delete. (waived: An open transaction takes part in compaction (findings/open-transaction-displaces-a-value.yaml).)
transactions-isolated at step 3: the committed k=good (offset 0) gave way to k=bad (offset 1), of the open transaction &#39;t&#39;. (waived: An open transaction takes part in compaction (findings/open-transaction-displaces-a-value.yaml).)
expect at step 6: a replay ends with no k instead of k=good. (waived: An open transaction takes part in compaction (findings/open-transaction-displaces-a-value.yaml).)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="bugs/kfake-retention-on-a-compacted-log" file="cases/bugs/kfake-retention-on-a-compacted-log.yaml" time="1.417">
      <skipped message="waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml).">latest-survives at step 3: k=v (offset 0) is gone, though it is the latest committed value of its key and no retention limit or delete-records reached it. (waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml).)
retention-respected at step 3: k=v (offset 0) is gone, though cleanup.policy does not include delete. (waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml).)
expect at step 5: a replay ends with no k instead of k=v. (waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml).)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="bugs/kfake-rewritten-batch-expires-early" file="cases/bugs/kfake-rewritten-batch-expires-early.yaml" time="0.373">
      <skipped message="waived: A rewritten batch loses its newest timestamp (findings/rewritten-batch-expires-early.yaml).">latest-survives at step 2: a=2 (offset 1) is gone, though it is the latest committed value of its key and no retention limit or delete-records reached it. (waived: A rewritten batch loses its newest timestamp (findings/rewritten-batch-expires-early.yaml).)
retention-respected at step 2: a=2 (offset 1) is gone, though its age, 203ms, is not above 7d (retention.ms), and retention.bytes is unlimited. (waived: A rewritten batch loses its newest timestamp (findings/rewritten-batch-expires-early.yaml).)
expect at step 3: the read gave offsets [], not [1]. (waived: A rewritten batch loses its newest timestamp (findings/rewritten-batch-expires-early.yaml).)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="bugs/kfake-value-and-tombstone-go-together" file="cases/bugs/kfake-value-and-tombstone-go-together.yaml" time="0.209">
      <skipped message="waived: Compact is documented to remove a tombstone by its own timestamp, so it can go in the same pass as its value. By design the cleaner spares only the last batch, which it treats as the active segment.">tombstone-visible at step 1: the tombstone for k (offset 1) went in the same step as its value (offset 0). A reader that saw the value may never learn of the delete. It had to stay for 1h (delete.retention.ms). (waived: Compact is documented to remove a tombstone by its own timestamp, so it can go in the same pass as its value.)
active-untouched at step 1: k=v (offset 0) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
active-untouched at step 1: k=∅ (offset 1) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
expect at step 3: the read gave offsets [2], not [1, 2]. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="bugs/klevdb-empty-value-purged" file="cases/bugs/klevdb-empty-value-purged.yaml" time="0.133">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="bugs/klevdb-future-record-holds-tombstones" file="cases/bugs/klevdb-future-record-holds-tombstones.yaml" time="1.462">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="bugs/klevdb-keyless-displaces-the-empty-key" file="cases/bugs/klevdb-keyless-displaces-the-empty-key.yaml" time="0.236">
      <skipped message="waived: A keyless record is acknowledged (findings/keyless-record-is-acknowledged.yaml).">expect at step 2: the step should be refused as invalid-record, but the log accepted it. (waived: A keyless record is acknowledged (findings/keyless-record-is-acknowledged.yaml).)
keyless-rejected at step 2: ∅=other has no key, and was acknowledged at offset 1 though cleanup.policy includes compact. (waived: A keyless record is acknowledged (findings/keyless-record-is-acknowledged.yaml).)
active-untouched at step 3: ∅=other (offset 1) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="bugs/liftbridge-active-segment-deleted" file="cases/bugs/liftbridge-active-segment-deleted.yaml" time="0.220">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="bugs/liftbridge-age-from-the-last-record" file="cases/bugs/liftbridge-age-from-the-last-record.yaml" time="0.250">
      <skipped message="waived: An expired batch takes all before it (findings/backdated-batch-erases-fresh-data.yaml).">retention-respected at step 1: a=1 (offset 0) is gone, though its age, 41ms, is not above 1h (retention.ms), and retention.bytes is unlimited. (waived: An expired batch takes all before it (findings/backdated-batch-erases-fresh-data.yaml).)
retention-respected at step 1: b=1 (offset 1) is gone, though its age, 40ms, is not above 1h (retention.ms), and retention.bytes is unlimited. (waived: An expired batch takes all before it (findings/backdated-batch-erases-fresh-data.yaml).)
expect at step 3: the read gave offsets [], not [0, 1, 2]. (waived: An expired batch takes all before it (findings/backdated-batch-erases-fresh-data.yaml).)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="bugs/liftbridge-keyless-displaces-the-empty-key" file="cases/bugs/liftbridge-keyless-displaces-the-empty-key.yaml" time="0.251">
      <skipped message="waived: By design the cleaner spares only the last batch, which it treats as the active segment.">active-untouched at step 2: ∅=other (offset 1) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="bugs/liftbridge-null-header-value" file="cases/bugs/liftbridge-null-header-value.yaml" time="0.068">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="bugs/nats-4445-tightened-limit" file="cases/bugs/nats-4445-tightened-limit.yaml" time="0.823">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="bugs/nats-8505-deleted-value-returns" file="cases/bugs/nats-8505-deleted-value-returns.yaml" time="0.000">
      <skipped message="needs restart">needs restart</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="bugs/pulsar-25817-tombstone-outside-a-batch" file="cases/bugs/pulsar-25817-tombstone-outside-a-batch.yaml" time="1.579">
      <skipped message="waived: By design the cleaner spares only the last batch, which it treats as the active segment.">active-untouched at step 2: a=1 (offset 0) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="bugs/redpanda-11922-client-time-holds-retention" file="cases/bugs/redpanda-11922-client-time-holds-retention.yaml" time="6.670">
      <skipped message="waived: LogAppendTime is accepted and ignored (findings/log-append-time-is-ignored.yaml).">records-intact at step 1: a=1 (offset 0) is read with the timestamp 1829795709567, but its append was at 1798259709542 to 1798259709593 (message.timestamp.type is LogAppendTime). (waived: LogAppendTime is accepted and ignored (findings/log-append-time-is-ignored.yaml).)
records-intact at step 2: ~^=&#34;&#34; (offset 1) is read with the timestamp 1829795709570, but its append was at 1798259709553 to 1798259709614 (message.timestamp.type is LogAppendTime). (waived: LogAppendTime is accepted and ignored (findings/log-append-time-is-ignored.yaml).)
records-intact at step 4: ~^=&#34;&#34; (offset 2) is read with the timestamp 1829795709573, but its append was at 1798259710994 to 1798259711056 (message.timestamp.type is LogAppendTime). (waived: LogAppendTime is accepted and ignored (findings/log-append-time-is-ignored.yaml).)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="bugs/redpanda-13609-trailing-marker" file="cases/bugs/redpanda-13609-trailing-marker.yaml" time="1.750">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="bugs/tansu-default-retention" file="cases/bugs/tansu-default-retention.yaml" time="0.203">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="classics/interview-exercise" file="cases/classics/interview-exercise.yaml" time="2.031">
      <skipped message="waived: By design the cleaner spares only the last batch, which it treats as the active segment.">active-untouched at step 1: k1=A (offset 0) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="classics/interview-exercise-idle" file="cases/classics/interview-exercise-idle.yaml" time="1.509">
      <skipped message="waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml).">active-untouched at step 1: k1=A (offset 0) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
latest-survives at step 5: k1=D (offset 5) is gone, though it is the latest committed value of its key and no retention limit or delete-records reached it. (waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml).)
active-untouched at step 5: k1=D (offset 5) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
retention-respected at step 5: k1=D (offset 5) is gone, though cleanup.policy does not include delete. (waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml).)
expect at step 8: offsets [4] should be present, and are not. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
expect at step 8: a replay ends with no k1 instead of k1=D. (waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml).)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="classics/interview-exercise-settled" file="cases/classics/interview-exercise-settled.yaml" time="1.618">
      <skipped message="waived: By design the cleaner spares only the last batch, which it treats as the active segment.">active-untouched at step 1: k1=A (offset 0) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
active-untouched at step 1: k2=B (offset 1) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="classics/interview-exercise-to-the-millisecond" file="cases/classics/interview-exercise-to-the-millisecond.yaml" time="2.232">
      <skipped message="waived: By design the cleaner spares only the last batch, which it treats as the active segment.">active-untouched at step 1: k1=A (offset 0) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="classics/toy-six-record" file="cases/classics/toy-six-record.yaml" time="1.469">
      <skipped message="waived: By design the cleaner spares only the last batch, which it treats as the active segment.">active-untouched at step 1: user-1=old address (offset 0) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="classics/toy-six-record-idle" file="cases/classics/toy-six-record-idle.yaml" time="1.983">
      <skipped message="waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml).">active-untouched at step 1: user-1=old address (offset 0) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
latest-survives at step 5: user-1=new address (offset 2) is gone, though it is the latest committed value of its key and no retention limit or delete-records reached it. (waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml).)
latest-survives at step 5: user-2=second address (offset 6) is gone, though it is the latest committed value of its key and no retention limit or delete-records reached it. (waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml).)
retention-respected at step 5: user-1=new address (offset 2) is gone, though cleanup.policy does not include delete. (waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml).)
retention-respected at step 5: user-2=second address (offset 6) is gone, though cleanup.policy does not include delete. (waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml).)
expect at step 7: a replay ends with no user-1 instead of user-1=new address; no user-2 instead of user-2=second address. (waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml).)
expect at step 12: offsets [2, 5] should be present, and are not. (waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml).)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="compaction/across-segments" file="cases/compaction/across-segments.yaml" time="0.266">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="compaction/empty-log" file="cases/compaction/empty-log.yaml" time="0.789">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="compaction/equal-values" file="cases/compaction/equal-values.yaml" time="0.444">
      <skipped message="waived: By design the cleaner spares only the last batch, which it treats as the active segment.">active-untouched at step 1: c=x (offset 2) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
active-untouched at step 1: d=1 (offset 4) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="compaction/hot-key" file="cases/compaction/hot-key.yaml" time="0.864">
      <skipped message="waived: By design the cleaner spares only the last batch, which it treats as the active segment.">active-untouched at step 2: hot=0a (offset 1) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
active-untouched at step 2: hot=0b (offset 2) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
active-untouched at step 2: hot=0c (offset 3) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
active-untouched at step 2: hot=0d (offset 4) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
active-untouched at step 2: hot=0e (offset 5) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. The same goes for 289 more. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="compaction/incremental-passes" file="cases/compaction/incremental-passes.yaml" time="2.640">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="compaction/large-values" file="cases/compaction/large-values.yaml" time="0.657">
      <skipped message="waived: By design the cleaner spares only the last batch, which it treats as the active segment.">active-untouched at step 1: a=old.............…(70000B) (offset 0) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="compaction/last-write-wins" file="cases/compaction/last-write-wins.yaml" time="0.998">
      <skipped message="waived: By design the cleaner spares only the last batch, which it treats as the active segment.">active-untouched at step 1: a=1 (offset 0) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
active-untouched at step 1: a=2 (offset 1) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="compaction/many-keys" file="cases/compaction/many-keys.yaml" time="2.550">
      <skipped message="waived: By design the cleaner spares only the last batch, which it treats as the active segment.">active-untouched at step 3: first=old (offset 0) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
active-untouched at step 3: last=older (offset 1) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="compaction/nothing-to-remove" file="cases/compaction/nothing-to-remove.yaml" time="1.558">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="compaction/order-is-not-key-order" file="cases/compaction/order-is-not-key-order.yaml" time="0.844">
      <skipped message="waived: By design the cleaner spares only the last batch, which it treats as the active segment.">active-untouched at step 1: m=1 (offset 1) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
active-untouched at step 1: z=1 (offset 2) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="compaction/successor-still-active" file="cases/compaction/successor-still-active.yaml" time="1.312">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="compaction/untouched-keys-outlive-passes" file="cases/compaction/untouched-keys-outlive-passes.yaml" time="2.313">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="compaction/update-reaches-cleaned-part" file="cases/compaction/update-reaches-cleaned-part.yaml" time="2.218">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="compaction/years-old-value" file="cases/compaction/years-old-value.yaml" time="1.435">
      <skipped message="waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml).">latest-survives at step 3: a=1 (offset 0) is gone, though it is the latest committed value of its key and no retention limit or delete-records reached it. (waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml).)
latest-survives at step 3: b=2 (offset 2) is gone, though it is the latest committed value of its key and no retention limit or delete-records reached it. (waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml).)
retention-respected at step 3: a=1 (offset 0) is gone, though cleanup.policy does not include delete. (waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml).)
retention-respected at step 3: b=2 (offset 2) is gone, though cleanup.policy does not include delete. (waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml).)
expect at step 5: the read gave offsets [], not [0, 2]. (waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml).)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="headers/are-not-part-of-the-key" file="cases/headers/are-not-part-of-the-key.yaml" time="1.626">
      <skipped message="waived: By design the cleaner spares only the last batch, which it treats as the active segment.">active-untouched at step 1: a=1 (offset 0) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="headers/many-survive-a-rewrite" file="cases/headers/many-survive-a-rewrite.yaml" time="0.829">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="headers/repeated-null-and-empty" file="cases/headers/repeated-null-and-empty.yaml" time="0.858">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="headers/through-a-rewrite" file="cases/headers/through-a-rewrite.yaml" time="0.955">
      <skipped message="waived: By design the cleaner spares only the last batch, which it treats as the active segment.">active-untouched at step 2: a=1 (offset 0) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
active-untouched at step 2: c=1 (offset 2) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="keyless/accepted-under-delete" file="cases/keyless/accepted-under-delete.yaml" time="0.964">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="keyless/policy-switched" file="cases/keyless/policy-switched.yaml" time="1.403">
      <skipped message="waived: A keyless record is acknowledged (findings/keyless-record-is-acknowledged.yaml).">active-untouched at step 2: ∅=1 (offset 0) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
expect at step 3: the step should be refused as invalid-record, but the log accepted it. (waived: A keyless record is acknowledged (findings/keyless-record-is-acknowledged.yaml).)
keyless-rejected at step 3: ∅=2 has no key, and was acknowledged at offset 2 though cleanup.policy includes compact. (waived: A keyless record is acknowledged (findings/keyless-record-is-acknowledged.yaml).)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="keyless/refused" file="cases/keyless/refused.yaml" time="0.709">
      <skipped message="waived: A keyless record is acknowledged (findings/keyless-record-is-acknowledged.yaml).">expect at step 1: the step should be refused as invalid-record, but the log accepted it. (waived: A keyless record is acknowledged (findings/keyless-record-is-acknowledged.yaml).)
keyless-rejected at step 1: ∅=1 has no key, and was acknowledged at offset 0 though cleanup.policy includes compact. (waived: A keyless record is acknowledged (findings/keyless-record-is-acknowledged.yaml).)
active-untouched at step 2: ∅=1 (offset 0) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
active-untouched at step 3: ∅=2 (offset 2) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
active-untouched at step 3: ∅=&#34;&#34; (offset 3) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
keyless-rejected at step 3: ∅=2 has no key, and was acknowledged at offset 2 though cleanup.policy includes compact. (waived: A keyless record is acknowledged (findings/keyless-record-is-acknowledged.yaml).)
keyless-rejected at step 3: ∅=&#34;&#34; has no key, and was acknowledged at offset 3 though cleanup.policy includes compact. (waived: A keyless record is acknowledged (findings/keyless-record-is-acknowledged.yaml).)
keyless-rejected at step 3: ∅=∅ has no key, and was acknowledged at offset 4 though cleanup.policy includes compact. (waived: A keyless record is acknowledged (findings/keyless-record-is-acknowledged.yaml).)
active-untouched at step 4: ∅=∅ (offset 4) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="keyless/refused-in-a-transaction" file="cases/keyless/refused-in-a-transaction.yaml" time="1.463">
      <skipped message="waived: A keyless record is acknowledged (findings/keyless-record-is-acknowledged.yaml).">expect at step 2: the step should be refused as invalid-record, but the log accepted it. (waived: A keyless record is acknowledged (findings/keyless-record-is-acknowledged.yaml).)
keyless-rejected at step 2: ∅=1 has no key, and was acknowledged at offset 2 though cleanup.policy includes compact. (waived: A keyless record is acknowledged (findings/keyless-record-is-acknowledged.yaml).)
active-untouched at step 3: ∅=1 (offset 2) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="keyless/refused-under-both-policies" file="cases/keyless/refused-under-both-policies.yaml" time="0.152">
      <skipped message="waived: A keyless record is acknowledged (findings/keyless-record-is-acknowledged.yaml).">expect at step 1: the step should be refused as invalid-record, but the log accepted it. (waived: A keyless record is acknowledged (findings/keyless-record-is-acknowledged.yaml).)
keyless-rejected at step 1: ∅=1 has no key, and was acknowledged at offset 1 though cleanup.policy includes compact. (waived: A keyless record is acknowledged (findings/keyless-record-is-acknowledged.yaml).)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="keyless/whole-batch-refused" file="cases/keyless/whole-batch-refused.yaml" time="1.248">
      <skipped message="waived: A keyless record is acknowledged (findings/keyless-record-is-acknowledged.yaml).">expect at step 2: the step should be refused as invalid-record, but the log accepted it. (waived: A keyless record is acknowledged (findings/keyless-record-is-acknowledged.yaml).)
keyless-rejected at step 2: ∅=1 has no key, and was acknowledged at offset 1 though cleanup.policy includes compact. (waived: A keyless record is acknowledged (findings/keyless-record-is-acknowledged.yaml).)
active-untouched at step 3: a=kept (offset 0) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
active-untouched at step 3: ∅=1 (offset 1) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
keyless-rejected at step 3: ∅=2 has no key, and was acknowledged at offset 5 though cleanup.policy includes compact. (waived: A keyless record is acknowledged (findings/keyless-record-is-acknowledged.yaml).)
active-untouched at step 4: a=1 (offset 2) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
active-untouched at step 4: b=1 (offset 3) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
active-untouched at step 4: ∅=2 (offset 5) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
keyless-rejected at step 4: ∅=3 has no key, and was acknowledged at offset 9 though cleanup.policy includes compact. (waived: A keyless record is acknowledged (findings/keyless-record-is-acknowledged.yaml).)
active-untouched at step 5: a=2 (offset 4) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
active-untouched at step 5: b=2 (offset 6) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
active-untouched at step 5: ∅=3 (offset 9) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="keys/case-and-space" file="cases/keys/case-and-space.yaml" time="1.088">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="keys/differ-in-the-middle" file="cases/keys/differ-in-the-middle.yaml" time="0.940">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="keys/empty-key" file="cases/keys/empty-key.yaml" time="1.236">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="keys/hash-collisions" file="cases/keys/hash-collisions.yaml" time="1.374">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="keys/long" file="cases/keys/long.yaml" time="0.819">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="keys/longer-than-16-bits" file="cases/keys/longer-than-16-bits.yaml" time="0.772">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="keys/look-like-numbers" file="cases/keys/look-like-numbers.yaml" time="0.914">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="keys/not-text" file="cases/keys/not-text.yaml" time="0.733">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="keys/prefixes" file="cases/keys/prefixes.yaml" time="0.624">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="keys/unicode-look-alikes" file="cases/keys/unicode-look-alikes.yaml" time="0.666">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="keys/zero-bytes" file="cases/keys/zero-bytes.yaml" time="0.539">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="lag/backdated-within-a-long-lag" file="cases/lag/backdated-within-a-long-lag.yaml" time="0.475">
      <skipped message="waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml). The minimum lag is accepted and ignored (findings/minimum-lag-is-ignored.yaml).">latest-survives at step 1: a=2 (offset 1) is gone, though it is the latest committed value of its key and no retention limit or delete-records reached it. (waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml). The minimum lag is accepted and ignored (findings/minimum-lag-is-ignored.yaml).)
min-lag-respected at step 1: a=1 (offset 0) was compacted away at the age of 49d 93ms. It had to stay for 49d 17h 2m 48s 296ms (min.compaction.lag.ms). (waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml). The minimum lag is accepted and ignored (findings/minimum-lag-is-ignored.yaml).)
min-lag-respected at step 1: a=2 (offset 1) was compacted away at the age of 49d 93ms. It had to stay for 49d 17h 2m 48s 296ms (min.compaction.lag.ms). (waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml). The minimum lag is accepted and ignored (findings/minimum-lag-is-ignored.yaml).)
retention-respected at step 1: a=2 (offset 1) is gone, though cleanup.policy does not include delete. (waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml). The minimum lag is accepted and ignored (findings/minimum-lag-is-ignored.yaml).)
expect at step 3: the read gave offsets [], not [0, 1]. (waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml). The minimum lag is accepted and ignored (findings/minimum-lag-is-ignored.yaml).)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="lag/counts-from-the-timestamp" file="cases/lag/counts-from-the-timestamp.yaml" time="0.496">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="lag/does-not-hold-retention" file="cases/lag/does-not-hold-retention.yaml" time="1.688">
      <skipped message="waived: The minimum lag is accepted and ignored (findings/minimum-lag-is-ignored.yaml).">min-lag-respected at step 2: a=1 (offset 0) was compacted away at the age of 163ms. It had to stay for 10h (min.compaction.lag.ms). (waived: The minimum lag is accepted and ignored (findings/minimum-lag-is-ignored.yaml).)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="lag/emptied-segment-ages-from-its-last-write" file="cases/lag/emptied-segment-ages-from-its-last-write.yaml" time="0.715">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="lag/future-timestamp" file="cases/lag/future-timestamp.yaml" time="0.427">
      <skipped message="waived: The minimum lag is accepted and ignored (findings/minimum-lag-is-ignored.yaml).">min-lag-respected at step 2: a=1 (offset 0) was compacted away at the age of -49m 59s 831ms. It had to stay for 1h (min.compaction.lag.ms). (waived: The minimum lag is accepted and ignored (findings/minimum-lag-is-ignored.yaml).)
expect at step 3: the read gave offsets [1], not [0, 1]. (waived: The minimum lag is accepted and ignored (findings/minimum-lag-is-ignored.yaml).)
expect at step 6: the read gave offsets [1], not [0, 1]. (waived: The minimum lag is accepted and ignored (findings/minimum-lag-is-ignored.yaml).)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="lag/old-segment-then-young" file="cases/lag/old-segment-then-young.yaml" time="2.040">
      <skipped message="waived: The minimum lag is accepted and ignored (findings/minimum-lag-is-ignored.yaml).">active-untouched at step 1: a=1 (offset 0) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
min-lag-respected at step 1: a=1 (offset 0) was compacted away at the age of 40ms. It had to stay for 1s 400ms (min.compaction.lag.ms). (waived: The minimum lag is accepted and ignored (findings/minimum-lag-is-ignored.yaml).)
active-untouched at step 4: c=1 (offset 7) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
min-lag-respected at step 4: c=1 (offset 7) was compacted away at the age of 67ms. It had to stay for 1s 400ms (min.compaction.lag.ms). (waived: The minimum lag is accepted and ignored (findings/minimum-lag-is-ignored.yaml).)
expect at step 6: offsets [3] should be present, and are not. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="lag/one-millisecond" file="cases/lag/one-millisecond.yaml" time="2.014">
      <skipped message="waived: The minimum lag is accepted and ignored (findings/minimum-lag-is-ignored.yaml).">min-lag-respected at step 2: a=1 (offset 0) was compacted away at the age of 170ms. It had to stay for 1s 300ms (min.compaction.lag.ms). (waived: The minimum lag is accepted and ignored (findings/minimum-lag-is-ignored.yaml).)
expect at step 3: the read gave offsets [1], not [0, 1]. (waived: The minimum lag is accepted and ignored (findings/minimum-lag-is-ignored.yaml).)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="lag/outlasts-a-tombstones-stay" file="cases/lag/outlasts-a-tombstones-stay.yaml" time="2.024">
      <skipped message="waived: The minimum lag is accepted and ignored (findings/minimum-lag-is-ignored.yaml).">active-untouched at step 1: a=1 (offset 0) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
min-lag-respected at step 1: a=1 (offset 0) was compacted away at the age of 44ms. It had to stay for 5h (min.compaction.lag.ms). (waived: The minimum lag is accepted and ignored (findings/minimum-lag-is-ignored.yaml).)
min-lag-respected at step 3: a=∅ (offset 1) was compacted away at the age of 1s 763ms. It had to stay for 5h (min.compaction.lag.ms). (waived: The minimum lag is accepted and ignored (findings/minimum-lag-is-ignored.yaml).)
min-lag-respected at step 3: b=∅ (offset 2) was compacted away at the age of 1s 762ms. It had to stay for 5h (min.compaction.lag.ms). (waived: The minimum lag is accepted and ignored (findings/minimum-lag-is-ignored.yaml).)
expect at step 5: the read gave offsets [], not [0, 1, 2]. (waived: The minimum lag is accepted and ignored (findings/minimum-lag-is-ignored.yaml).)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="lag/overdue-but-young" file="cases/lag/overdue-but-young.yaml" time="0.433">
      <skipped message="waived: The minimum lag is accepted and ignored (findings/minimum-lag-is-ignored.yaml).">min-lag-respected at step 2: a=2 (offset 1) was compacted away at the age of 30m 210ms. It had to stay for 1h (min.compaction.lag.ms). (waived: The minimum lag is accepted and ignored (findings/minimum-lag-is-ignored.yaml).)
expect at step 4: offsets [1] should be present, and are not. (waived: The minimum lag is accepted and ignored (findings/minimum-lag-is-ignored.yaml).)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="lag/past-32-bits" file="cases/lag/past-32-bits.yaml" time="2.697">
      <skipped message="waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml). The minimum lag is accepted and ignored (findings/minimum-lag-is-ignored.yaml).">latest-survives at step 2: a=2 (offset 1) is gone, though it is the latest committed value of its key and no retention limit or delete-records reached it. (waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml). The minimum lag is accepted and ignored (findings/minimum-lag-is-ignored.yaml).)
active-untouched at step 2: a=1 (offset 0) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
active-untouched at step 2: a=2 (offset 1) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
min-lag-respected at step 2: a=1 (offset 0) was compacted away at the age of 1s 153ms. It had to stay for 2s 400ms (min.compaction.lag.ms). (waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml). The minimum lag is accepted and ignored (findings/minimum-lag-is-ignored.yaml).)
min-lag-respected at step 2: a=2 (offset 1) was compacted away at the age of 1s 152ms. It had to stay for 2s 400ms (min.compaction.lag.ms). (waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml). The minimum lag is accepted and ignored (findings/minimum-lag-is-ignored.yaml).)
retention-respected at step 2: a=2 (offset 1) is gone, though cleanup.policy does not include delete. (waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml). The minimum lag is accepted and ignored (findings/minimum-lag-is-ignored.yaml).)
expect at step 4: the read gave offsets [], not [0, 1]. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
expect at step 7: the read gave offsets [], not [1]. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="lag/protects-then-releases" file="cases/lag/protects-then-releases.yaml" time="2.798">
      <skipped message="waived: The minimum lag is accepted and ignored (findings/minimum-lag-is-ignored.yaml).">active-untouched at step 1: a=1 (offset 0) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
min-lag-respected at step 1: a=1 (offset 0) was compacted away at the age of 45ms. It had to stay for 2s 300ms (min.compaction.lag.ms). (waived: The minimum lag is accepted and ignored (findings/minimum-lag-is-ignored.yaml).)
min-lag-respected at step 2: b=1 (offset 2) was compacted away at the age of 163ms. It had to stay for 2s 300ms (min.compaction.lag.ms). (waived: The minimum lag is accepted and ignored (findings/minimum-lag-is-ignored.yaml).)
expect at step 5: the read gave offsets [1, 3], not [0, 1, 2, 3]. (waived: The minimum lag is accepted and ignored (findings/minimum-lag-is-ignored.yaml).)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="lag/to-the-millisecond" file="cases/lag/to-the-millisecond.yaml" time="1.881">
      <skipped message="waived: The minimum lag is accepted and ignored (findings/minimum-lag-is-ignored.yaml).">min-lag-respected at step 3: a=1 (offset 0) was compacted away at the age of 205ms. It had to stay for 1s 300ms (min.compaction.lag.ms). (waived: The minimum lag is accepted and ignored (findings/minimum-lag-is-ignored.yaml).)
expect at step 4: the read gave offsets [1], not [0, 1]. (waived: The minimum lag is accepted and ignored (findings/minimum-lag-is-ignored.yaml).)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="lag/young-record-in-an-old-segment" file="cases/lag/young-record-in-an-old-segment.yaml" time="1.842">
      <skipped message="waived: The minimum lag is accepted and ignored (findings/minimum-lag-is-ignored.yaml).">active-untouched at step 3: a=1 (offset 0) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
min-lag-respected at step 4: b=1 (offset 2) was compacted away at the age of 177ms. It had to stay for 1s 400ms (min.compaction.lag.ms). (waived: The minimum lag is accepted and ignored (findings/minimum-lag-is-ignored.yaml).)
expect at step 5: offsets [2] should be present, and are not. (waived: The minimum lag is accepted and ignored (findings/minimum-lag-is-ignored.yaml).)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="lag/young-record-in-the-middle" file="cases/lag/young-record-in-the-middle.yaml" time="0.537">
      <skipped message="waived: The minimum lag is accepted and ignored (findings/minimum-lag-is-ignored.yaml).">min-lag-respected at step 2: a=1 (offset 1) was compacted away at the age of 275ms. It had to stay for 1h (min.compaction.lag.ms). (waived: The minimum lag is accepted and ignored (findings/minimum-lag-is-ignored.yaml).)
expect at step 3: the read gave offsets [0, 2], not [0, 1, 2]. (waived: The minimum lag is accepted and ignored (findings/minimum-lag-is-ignored.yaml).)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="lag/young-segment-then-old" file="cases/lag/young-segment-then-old.yaml" time="0.736">
      <skipped message="waived: The minimum lag is accepted and ignored (findings/minimum-lag-is-ignored.yaml).">min-lag-respected at step 3: a=1 (offset 0) was compacted away at the age of 221ms. It had to stay for 1h (min.compaction.lag.ms). (waived: The minimum lag is accepted and ignored (findings/minimum-lag-is-ignored.yaml).)
expect at step 5: offsets [0] should be present, and are not. (waived: The minimum lag is accepted and ignored (findings/minimum-lag-is-ignored.yaml).)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="lag/zero-protects-nothing" file="cases/lag/zero-protects-nothing.yaml" time="0.324">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="lifecycles/a-hundred-daily-passes" file="cases/lifecycles/a-hundred-daily-passes.yaml" time="0.078">
      <skipped message="the case would take over 20s of real time">the case would take over 20s of real time</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="lifecycles/compaction" file="cases/lifecycles/compaction.yaml" time="4.033">
      <skipped message="waived: By design the cleaner spares only the last batch, which it treats as the active segment.">active-untouched at step 1: a=1 (offset 0) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
active-untouched at step 1: b=1 (offset 1) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
active-untouched at step 1: c=1 (offset 3) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="lifecycles/compaction-across-restarts" file="cases/lifecycles/compaction-across-restarts.yaml" time="0.000">
      <skipped message="needs restart">needs restart</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="lifecycles/compaction-after-retention" file="cases/lifecycles/compaction-after-retention.yaml" time="0.001">
      <skipped message="the case would take over 20s of real time">the case would take over 20s of real time</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="lifecycles/compaction-after-trimming" file="cases/lifecycles/compaction-after-trimming.yaml" time="5.282">
      <skipped message="waived: Compaction moves the start back (findings/compaction-brings-deleted-records-back.yaml).">offsets-preserved at step 3: the start offset moved back from 2 to 0. (waived: Compaction moves the start back (findings/compaction-brings-deleted-records-back.yaml).)
active-untouched at step 3: a=1 (offset 4) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
active-untouched at step 3: b=1 (offset 5) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
no-resurrection at step 3: y=0 (offset 1) is readable again, after a read had found it gone. (waived: Compaction moves the start back (findings/compaction-brings-deleted-records-back.yaml).)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="lifecycles/compaction-in-transactions" file="cases/lifecycles/compaction-in-transactions.yaml" time="24.180">
      <skipped message="waived: An open transaction takes part in compaction (findings/open-transaction-displaces-a-value.yaml).">active-untouched at step 1: a=1 (offset 1) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
active-untouched at step 1: b=1 (offset 2) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
transactions-isolated at step 1: a=1 (offset 1) is gone, though the open transaction &#39;first&#39; may yet commit. (waived: An open transaction takes part in compaction (findings/open-transaction-displaces-a-value.yaml).)
transactions-isolated at step 1: b=1 (offset 2) is gone, though the open transaction &#39;first&#39; may yet commit. (waived: An open transaction takes part in compaction (findings/open-transaction-displaces-a-value.yaml).)
active-untouched at step 2: c=1 (offset 5) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
active-untouched at step 5: a=1 (offset 12) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
active-untouched at step 5: b=1 (offset 13) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
active-untouched at step 5: c=1 (offset 16) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
latest-survives at step 8: a=2 (offset 14) is gone, though it is the latest committed value of its key and no retention limit or delete-records reached it. Only the uncommitted a=3 (offset 22) follows it. (waived: An open transaction takes part in compaction (findings/open-transaction-displaces-a-value.yaml).)
transactions-isolated at step 8: the committed a=2 (offset 14) gave way to a=3 (offset 22), of the open transaction &#39;open&#39;. (waived: An open transaction takes part in compaction (findings/open-transaction-displaces-a-value.yaml).)
latest-survives at step 10: e=1 (offset 11) is gone, though it is the latest committed value of its key and no retention limit or delete-records reached it. Only the uncommitted e=∅ (offset 23) follows it. (waived: An open transaction takes part in compaction (findings/open-transaction-displaces-a-value.yaml).)
transactions-isolated at step 10: the committed e=1 (offset 11) gave way to e=∅ (offset 23), of the open transaction &#39;open&#39;. (waived: An open transaction takes part in compaction (findings/open-transaction-displaces-a-value.yaml).)
transactions-isolated at step 11: e=∅ (offset 23) is gone, though the open transaction &#39;open&#39; may yet commit. (waived: An open transaction takes part in compaction (findings/open-transaction-displaces-a-value.yaml).)
expect at step 13: the read gave offsets [14], not [8, 11, 14]. (waived: An open transaction takes part in compaction (findings/open-transaction-displaces-a-value.yaml).)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="lifecycles/compaction-of-a-long-log" file="cases/lifecycles/compaction-of-a-long-log.yaml" time="4.021">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="lifecycles/compaction-of-odd-records" file="cases/lifecycles/compaction-of-odd-records.yaml" time="4.016">
      <skipped message="waived: By design the cleaner spares only the last batch, which it treats as the active segment.">active-untouched at step 1: &#34;&#34;=1 (offset 0) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
active-untouched at step 1: \xff\x00=1 (offset 1) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
active-untouched at step 1: long............…(300B)=1 (offset 2) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
active-untouched at step 1: big=................…(5000B) (offset 3) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="lifecycles/compaction-pass-after-pass" file="cases/lifecycles/compaction-pass-after-pass.yaml" time="12.138">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="lifecycles/compaction-under-log-append-time" file="cases/lifecycles/compaction-under-log-append-time.yaml" time="4.049">
      <skipped message="waived: LogAppendTime is accepted and ignored (findings/log-append-time-is-ignored.yaml).">records-intact at step 1: e=1 (offset 0) is read with the timestamp 1798248900436, but its append was at 1798259700411 to 1798259700461 (message.timestamp.type is LogAppendTime). (waived: LogAppendTime is accepted and ignored (findings/log-append-time-is-ignored.yaml).)
records-intact at step 1: a=2 (offset 3) is read with the timestamp 1798248900440, but its append was at 1798259700415 to 1798259700465 (message.timestamp.type is LogAppendTime). (waived: LogAppendTime is accepted and ignored (findings/log-append-time-is-ignored.yaml).)
records-intact at step 1: c=1 (offset 5) is read with the timestamp 1798248900443, but its append was at 1798259700418 to 1798259700469 (message.timestamp.type is LogAppendTime). (waived: LogAppendTime is accepted and ignored (findings/log-append-time-is-ignored.yaml).)
records-intact at step 1: c=2 (offset 6) is read with the timestamp 1798248900444, but its append was at 1798259700419 to 1798259700470 (message.timestamp.type is LogAppendTime). (waived: LogAppendTime is accepted and ignored (findings/log-append-time-is-ignored.yaml).)
tombstone-visible at step 1: the tombstone for b (offset 4) went in the same step as its value (offset 2). A reader that saw the value may never learn of the delete. It had to stay for 3s 500ms (delete.retention.ms). (waived: Compact is documented to remove a tombstone by its own timestamp, so it can go in the same pass as its value.)
active-untouched at step 1: a=1 (offset 1) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
active-untouched at step 1: b=1 (offset 2) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
active-untouched at step 1: b=∅ (offset 4) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
records-intact at step 3: e=1 (offset 10) is read with the timestamp 1798248900540, but its append was at 1798259700515 to 1798259700566 (message.timestamp.type is LogAppendTime). (waived: LogAppendTime is accepted and ignored (findings/log-append-time-is-ignored.yaml).)
records-intact at step 3: a=1 (offset 11) is read with the timestamp 1798248900540, but its append was at 1798259700515 to 1798259700566 (message.timestamp.type is LogAppendTime). (waived: LogAppendTime is accepted and ignored (findings/log-append-time-is-ignored.yaml).)
records-intact at step 3: b=1 (offset 12) is read with the timestamp 1798248900540, but its append was at 1798259700515 to 1798259700566 (message.timestamp.type is LogAppendTime). (waived: LogAppendTime is accepted and ignored (findings/log-append-time-is-ignored.yaml).)
records-intact at step 3: a=2 (offset 13) is read with the timestamp 1798248900540, but its append was at 1798259700515 to 1798259700566 (message.timestamp.type is LogAppendTime). (waived: LogAppendTime is accepted and ignored (findings/log-append-time-is-ignored.yaml).)
records-intact at step 3: b=∅ (offset 14) is read with the timestamp 1798248900540, but its append was at 1798259700515 to 1798259700566 (message.timestamp.type is LogAppendTime). The same goes for 2 more. (waived: LogAppendTime is accepted and ignored (findings/log-append-time-is-ignored.yaml).)
tombstone-visible at step 5: the tombstone for b (offset 14) went in the same step as its value (offset 12). A reader that saw the value may never learn of the delete. It had to stay for 3s 500ms (delete.retention.ms). (waived: Compact is documented to remove a tombstone by its own timestamp, so it can go in the same pass as its value.)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="lifecycles/compaction-with-a-lag" file="cases/lifecycles/compaction-with-a-lag.yaml" time="11.997">
      <skipped message="waived: The minimum lag is accepted and ignored (findings/minimum-lag-is-ignored.yaml).">active-untouched at step 1: a=1 (offset 1) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
active-untouched at step 1: b=1 (offset 2) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
min-lag-respected at step 1: a=1 (offset 1) was compacted away at the age of 81ms. It had to stay for 1s 400ms (min.compaction.lag.ms). (waived: The minimum lag is accepted and ignored (findings/minimum-lag-is-ignored.yaml).)
min-lag-respected at step 1: b=1 (offset 2) was compacted away at the age of 78ms. It had to stay for 1s 400ms (min.compaction.lag.ms). (waived: The minimum lag is accepted and ignored (findings/minimum-lag-is-ignored.yaml).)
min-lag-respected at step 2: c=1 (offset 5) was compacted away at the age of 234ms. It had to stay for 1s 400ms (min.compaction.lag.ms). (waived: The minimum lag is accepted and ignored (findings/minimum-lag-is-ignored.yaml).)
min-lag-respected at step 6: a=1 (offset 12) was compacted away at the age of 309ms. It had to stay for 1s 400ms (min.compaction.lag.ms). (waived: The minimum lag is accepted and ignored (findings/minimum-lag-is-ignored.yaml).)
min-lag-respected at step 6: b=1 (offset 13) was compacted away at the age of 309ms. It had to stay for 1s 400ms (min.compaction.lag.ms). (waived: The minimum lag is accepted and ignored (findings/minimum-lag-is-ignored.yaml).)
min-lag-respected at step 6: c=1 (offset 16) was compacted away at the age of 309ms. It had to stay for 1s 400ms (min.compaction.lag.ms). (waived: The minimum lag is accepted and ignored (findings/minimum-lag-is-ignored.yaml).)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="lifecycles/compaction-with-odd-times" file="cases/lifecycles/compaction-with-odd-times.yaml" time="9.311">
      <skipped message="waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml).">latest-survives at step 1: e=1 (offset 0) is gone, though it is the latest committed value of its key and no retention limit or delete-records reached it. (waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml).)
latest-survives at step 1: a=2 (offset 3) is gone, though it is the latest committed value of its key and no retention limit or delete-records reached it. (waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml).)
tombstone-visible at step 1: the tombstone for b (offset 4) went in the same step as its value (offset 2). A reader that saw the value may never learn of the delete. It had to stay for 3s 500ms (delete.retention.ms). (waived: Compact is documented to remove a tombstone by its own timestamp, so it can go in the same pass as its value.)
retention-respected at step 1: e=1 (offset 0) is gone, though cleanup.policy does not include delete. (waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml).)
retention-respected at step 1: a=2 (offset 3) is gone, though cleanup.policy does not include delete. (waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml).)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="lifecycles/retention" file="cases/lifecycles/retention.yaml" time="2.867">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="lifecycles/retention-after-trimming" file="cases/lifecycles/retention-after-trimming.yaml" time="3.418">
      <skipped message="waived: DeleteRecords below the start is refused (findings/deleting-below-the-start-is-refused.yaml).">expect at step 2: the step should succeed, but the log answered out-of-range: cannot delete records: Broker: Offset out of range (waived: DeleteRecords below the start is refused (findings/deleting-below-the-start-is-refused.yaml).)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="lifecycles/retention-of-transactions" file="cases/lifecycles/retention-of-transactions.yaml" time="29.654">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="lifecycles/retention-under-log-append-time" file="cases/lifecycles/retention-under-log-append-time.yaml" time="2.862">
      <skipped message="waived: LogAppendTime is accepted and ignored (findings/log-append-time-is-ignored.yaml).">records-intact at step 1: b=................…(2000B) (offset 13) is read with the timestamp 1798173301792, but its append was at 1798259701767 to 1798259701818 (message.timestamp.type is LogAppendTime). (waived: LogAppendTime is accepted and ignored (findings/log-append-time-is-ignored.yaml).)
records-intact at step 1: b=................…(2000B) (offset 15) is read with the timestamp 1798173301793, but its append was at 1798259701768 to 1798259701818 (message.timestamp.type is LogAppendTime). (waived: LogAppendTime is accepted and ignored (findings/log-append-time-is-ignored.yaml).)
records-intact at step 2: ~^=&#34;&#34; (offset 16) is read with the timestamp 1798259701796, but its append was at 1798259701808 to 1798259701873 (message.timestamp.type is LogAppendTime). (waived: LogAppendTime is accepted and ignored (findings/log-append-time-is-ignored.yaml).)
records-intact at step 5: ~^=&#34;&#34; (offset 17) is read with the timestamp 1798259701799, but its append was at 1798259701969 to 1798259702031 (message.timestamp.type is LogAppendTime). (waived: LogAppendTime is accepted and ignored (findings/log-append-time-is-ignored.yaml).)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="limits/batch-size-to-the-byte" file="cases/limits/batch-size-to-the-byte.yaml" time="0.123">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="limits/future-timestamp-to-the-millisecond" file="cases/limits/future-timestamp-to-the-millisecond.yaml" time="0.157">
      <skipped message="waived: The limits on timestamps are accepted and ignored.">expect at step 2: the step should be refused as invalid-record, but the log accepted it. (waived: The limits on timestamps are accepted and ignored.)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="limits/larger-than-a-segment" file="cases/limits/larger-than-a-segment.yaml" time="0.123">
      <system-out>exact at step 2: the step should be refused as invalid-record, but the log accepted it.</system-out>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="limits/past-timestamp-to-the-millisecond" file="cases/limits/past-timestamp-to-the-millisecond.yaml" time="0.176">
      <skipped message="waived: An expired batch takes all before it (findings/backdated-batch-erases-fresh-data.yaml). The limits on timestamps are accepted and ignored.">expect at step 2: the step should be refused as invalid-record, but the log accepted it. (waived: An expired batch takes all before it (findings/backdated-batch-erases-fresh-data.yaml). The limits on timestamps are accepted and ignored.)
retention-respected at step 3: a=1 (offset 0) is gone, though its age, 10m 165ms, is not above 7d (retention.ms), and retention.bytes is unlimited. (waived: An expired batch takes all before it (findings/backdated-batch-erases-fresh-data.yaml). The limits on timestamps are accepted and ignored.)
retention-respected at step 3: b=1 (offset 1) is gone, though its age, 1h 265ms, is not above 7d (retention.ms), and retention.bytes is unlimited. (waived: An expired batch takes all before it (findings/backdated-batch-erases-fresh-data.yaml). The limits on timestamps are accepted and ignored.)
retention-respected at step 3: c=1 (offset 2) is gone, though its age, 121ms, is not above 7d (retention.ms), and retention.bytes is unlimited. (waived: An expired batch takes all before it (findings/backdated-batch-erases-fresh-data.yaml). The limits on timestamps are accepted and ignored.)
retention-respected at step 3: d=1 (offset 3) is gone, though its age, -29m 59s 835ms, is not above 7d (retention.ms), and retention.bytes is unlimited. (waived: An expired batch takes all before it (findings/backdated-batch-erases-fresh-data.yaml). The limits on timestamps are accepted and ignored.)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="limits/refused-batch-displaces-nothing" file="cases/limits/refused-batch-displaces-nothing.yaml" time="0.401">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="merging/by-size-before-cleaning" file="cases/merging/by-size-before-cleaning.yaml" time="0.563">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="merging/exact-fit" file="cases/merging/exact-fit.yaml" time="0.674">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="merging/last-batch-leaves-a-header" file="cases/merging/last-batch-leaves-a-header.yaml" time="0.637">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="merging/limited-by-the-offset-index" file="cases/merging/limited-by-the-offset-index.yaml" time="0.667">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="merging/limited-by-the-time-index" file="cases/merging/limited-by-the-time-index.yaml" time="0.610">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="merging/one-byte-over" file="cases/merging/one-byte-over.yaml" time="0.650">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="merging/stamped-tombstone-grows" file="cases/merging/stamped-tombstone-grows.yaml" time="0.484">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="myths/any-old-segment-goes" file="cases/myths/any-old-segment-goes.yaml" time="0.454">
      <skipped message="waived: An expired batch takes all before it (findings/backdated-batch-erases-fresh-data.yaml).">retention-respected at step 3: fresh=1 (offset 0) is gone, though its age, 211ms, is not above 1d (retention.ms), and retention.bytes is unlimited. (waived: An expired batch takes all before it (findings/backdated-batch-erases-fresh-data.yaml).)
expect at step 5: the read gave offsets [], not [0, 1]. (waived: An expired batch takes all before it (findings/backdated-batch-erases-fresh-data.yaml).)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="myths/both-policies-bound-age" file="cases/myths/both-policies-bound-age.yaml" time="0.018">
      <skipped message="the case would take over 20s of real time">the case would take over 20s of real time</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="myths/compact-obeys-retention" file="cases/myths/compact-obeys-retention.yaml" time="1.559">
      <skipped message="waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml).">latest-survives at step 3: a=1 (offset 0) is gone, though it is the latest committed value of its key and no retention limit or delete-records reached it. (waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml).)
latest-survives at step 3: b=1 (offset 1) is gone, though it is the latest committed value of its key and no retention limit or delete-records reached it. (waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml).)
retention-respected at step 3: a=1 (offset 0) is gone, though cleanup.policy does not include delete. (waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml).)
retention-respected at step 3: b=1 (offset 1) is gone, though cleanup.policy does not include delete. (waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml).)
expect at step 5: the read gave offsets [], not [0, 1]. (waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml).)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="myths/compacted-log-takes-keyless" file="cases/myths/compacted-log-takes-keyless.yaml" time="0.228">
      <skipped message="waived: A keyless record is acknowledged (findings/keyless-record-is-acknowledged.yaml).">expect at step 2: the step should be refused as invalid-record, but the log accepted it. (waived: A keyless record is acknowledged (findings/keyless-record-is-acknowledged.yaml).)
keyless-rejected at step 2: ∅=1 has no key, and was acknowledged at offset 2 though cleanup.policy includes compact. (waived: A keyless record is acknowledged (findings/keyless-record-is-acknowledged.yaml).)
active-untouched at step 3: ∅=1 (offset 2) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="myths/compaction-renumbers" file="cases/myths/compaction-renumbers.yaml" time="0.444">
      <skipped message="waived: By design the cleaner spares only the last batch, which it treats as the active segment.">active-untouched at step 1: b=1 (offset 1) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
active-untouched at step 1: b=2 (offset 2) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="myths/delete-retention-keeps-old-values" file="cases/myths/delete-retention-keeps-old-values.yaml" time="0.308">
      <skipped message="waived: By design the cleaner spares only the last batch, which it treats as the active segment.">active-untouched at step 1: updated=1 (offset 0) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="myths/dirty-ratio-counts-duplicates" file="cases/myths/dirty-ratio-counts-duplicates.yaml" time="0.847">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="myths/max-lag-protects" file="cases/myths/max-lag-protects.yaml" time="1.488">
      <skipped message="waived: The minimum lag is accepted and ignored (findings/minimum-lag-is-ignored.yaml).">min-lag-respected at step 2: k=1 (offset 0) was compacted away at the age of 112ms. It had to stay for 1s (min.compaction.lag.ms). (waived: The minimum lag is accepted and ignored (findings/minimum-lag-is-ignored.yaml).)
expect at step 4: the read gave offsets [1], not [0, 1]. (waived: The minimum lag is accepted and ignored (findings/minimum-lag-is-ignored.yaml).)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="myths/nothing-outlives-retention" file="cases/myths/nothing-outlives-retention.yaml" time="1.258">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="myths/one-record-for-each-key" file="cases/myths/one-record-for-each-key.yaml" time="0.373">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="myths/reading-deletes" file="cases/myths/reading-deletes.yaml" time="0.434">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="myths/retention-spares-the-active-segment" file="cases/myths/retention-spares-the-active-segment.yaml" time="1.327">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="myths/segments-roll-by-the-clock" file="cases/myths/segments-roll-by-the-clock.yaml" time="1.197">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="myths/segments-roll-on-a-timer" file="cases/myths/segments-roll-on-a-timer.yaml" time="1.327">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="myths/size-limit-is-a-ceiling" file="cases/myths/size-limit-is-a-ceiling.yaml" time="0.525">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="myths/tombstone-ages-from-its-write" file="cases/myths/tombstone-ages-from-its-write.yaml" time="2.713">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="myths/tombstone-deletes-at-once" file="cases/myths/tombstone-deletes-at-once.yaml" time="0.177">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="policies/both-do-their-work" file="cases/policies/both-do-their-work.yaml" time="1.807">
      <skipped message="waived: By design the cleaner spares only the last batch, which it treats as the active segment.">active-untouched at step 1: a=1 (offset 0) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="policies/both-in-the-other-order" file="cases/policies/both-in-the-other-order.yaml" time="1.801">
      <skipped message="waived: A keyless record is acknowledged (findings/keyless-record-is-acknowledged.yaml).">expect at step 1: the step should be refused as invalid-record, but the log accepted it. (waived: A keyless record is acknowledged (findings/keyless-record-is-acknowledged.yaml).)
keyless-rejected at step 1: ∅=1 has no key, and was acknowledged at offset 0 though cleanup.policy includes compact. (waived: A keyless record is acknowledged (findings/keyless-record-is-acknowledged.yaml).)
active-untouched at step 2: ∅=1 (offset 0) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="policies/compact-ignores-size" file="cases/policies/compact-ignores-size.yaml" time="0.194">
      <skipped message="waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml).">latest-survives at step 1: k0=................…(928B) (offset 0) is gone, though it is the latest committed value of its key and no retention limit or delete-records reached it. (waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml).)
latest-survives at step 1: k1=................…(928B) (offset 1) is gone, though it is the latest committed value of its key and no retention limit or delete-records reached it. (waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml).)
latest-survives at step 1: k2=................…(928B) (offset 2) is gone, though it is the latest committed value of its key and no retention limit or delete-records reached it. (waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml).)
latest-survives at step 1: k3=................…(928B) (offset 3) is gone, though it is the latest committed value of its key and no retention limit or delete-records reached it. (waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml).)
latest-survives at step 1: k4=................…(928B) (offset 4) is gone, though it is the latest committed value of its key and no retention limit or delete-records reached it. (waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml).)
retention-respected at step 1: k0=................…(928B) (offset 0) is gone, though cleanup.policy does not include delete. (waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml).)
retention-respected at step 1: k1=................…(928B) (offset 1) is gone, though cleanup.policy does not include delete. (waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml).)
retention-respected at step 1: k2=................…(928B) (offset 2) is gone, though cleanup.policy does not include delete. (waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml).)
retention-respected at step 1: k3=................…(928B) (offset 3) is gone, though cleanup.policy does not include delete. (waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml).)
retention-respected at step 1: k4=................…(928B) (offset 4) is gone, though cleanup.policy does not include delete. (waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml).)
latest-survives at step 2: k5=................…(928B) (offset 5) is gone, though it is the latest committed value of its key and no retention limit or delete-records reached it. (waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml).)
retention-respected at step 2: k5=................…(928B) (offset 5) is gone, though cleanup.policy does not include delete. (waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml).)
expect at step 3: the read gave offsets [], not [0, 1, 2, 3, 4, 5]. (waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml).)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="policies/delete-does-not-compact" file="cases/policies/delete-does-not-compact.yaml" time="0.322">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="policies/emptied-segment-ages-from-its-last-write" file="cases/policies/emptied-segment-ages-from-its-last-write.yaml" time="2.006">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="policies/merged-segment-is-as-young-as-its-newest" file="cases/policies/merged-segment-is-as-young-as-its-newest.yaml" time="4.098">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="policies/neither" file="cases/policies/neither.yaml" time="1.651">
      <skipped message="waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml).">retention-respected at step 1: a=1 (offset 0) is gone, though cleanup.policy does not include delete; nor does cleanup.policy include compact. (waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml).)
retention-respected at step 1: a=2 (offset 1) is gone, though cleanup.policy does not include delete; nor does cleanup.policy include compact. (waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml).)
retention-respected at step 1: a=∅ (offset 2) is gone, though cleanup.policy does not include delete. (waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml).)
retention-respected at step 1: ∅=1 (offset 3) is gone, though cleanup.policy does not include delete; nor does cleanup.policy include compact. (waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml).)
expect at step 5: the read gave offsets [], not [0, 1, 2, 3]. (waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml).)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="policies/old-successor-of-a-young-value" file="cases/policies/old-successor-of-a-young-value.yaml" time="0.380">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="policies/removed-record-no-longer-holds-a-segment" file="cases/policies/removed-record-no-longer-holds-a-segment.yaml" time="0.479">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="policies/retention-takes-a-tombstone" file="cases/policies/retention-takes-a-tombstone.yaml" time="3.011">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="policies/rewrite-does-not-renew-a-segment" file="cases/policies/rewrite-does-not-renew-a-segment.yaml" time="1.415">
      <skipped message="waived: By design the cleaner spares only the last batch, which it treats as the active segment.">active-untouched at step 1: a=1 (offset 0) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="questions/why-both-value-and-tombstone" file="cases/questions/why-both-value-and-tombstone.yaml" time="0.567">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="questions/why-did-my-records-vanish" file="cases/questions/why-did-my-records-vanish.yaml" time="0.169">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="questions/why-did-my-topic-go-empty" file="cases/questions/why-did-my-topic-go-empty.yaml" time="1.253">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="questions/why-does-it-never-compact" file="cases/questions/why-does-it-never-compact.yaml" time="0.199">
      <skipped message="waived: By design the cleaner spares only the last batch, which it treats as the active segment.">active-untouched at step 1: k=1 (offset 0) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="questions/why-is-day-old-data-still-here" file="cases/questions/why-is-day-old-data-still-here.yaml" time="1.250">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="questions/why-is-nothing-deleted" file="cases/questions/why-is-nothing-deleted.yaml" time="1.422">
      <skipped message="waived: An expired batch takes all before it (findings/backdated-batch-erases-fresh-data.yaml).">retention-respected at step 5: a=1 (offset 0) is gone, though its age, -19655112d 17h 38m 5s 269ms, is not above 1s (retention.ms), and retention.bytes is unlimited. (waived: An expired batch takes all before it (findings/backdated-batch-erases-fresh-data.yaml).)
expect at step 7: the read gave offsets [], not [0, 1]. (waived: An expired batch takes all before it (findings/backdated-batch-erases-fresh-data.yaml).)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="questions/why-is-the-tombstone-still-here" file="cases/questions/why-is-the-tombstone-still-here.yaml" time="1.479">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="readers/across-emptied-segments" file="cases/readers/across-emptied-segments.yaml" time="0.424">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="readers/at-the-end" file="cases/readers/at-the-end.yaml" time="0.459">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="readers/from-every-offset" file="cases/readers/from-every-offset.yaml" time="0.833">
      <skipped message="waived: By design the cleaner spares only the last batch, which it treats as the active segment.">active-untouched at step 2: b=1 (offset 1) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="readers/gap-at-the-front" file="cases/readers/gap-at-the-front.yaml" time="0.258">
      <skipped message="waived: By design the cleaner spares only the last batch, which it treats as the active segment.">active-untouched at step 1: a=1 (offset 0) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="readers/gap-at-the-tail" file="cases/readers/gap-at-the-tail.yaml" time="1.641">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="readers/index-after-a-rewrite" file="cases/readers/index-after-a-rewrite.yaml" time="0.925">
      <skipped message="waived: By design the cleaner spares only the last batch, which it treats as the active segment.">active-untouched at step 1: hot=0 (offset 1) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
active-untouched at step 1: hot=1 (offset 3) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
active-untouched at step 1: hot=2 (offset 5) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
active-untouched at step 1: hot=3 (offset 7) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
active-untouched at step 1: hot=4 (offset 9) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. The same goes for 123 more. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="readers/inside-a-batch" file="cases/readers/inside-a-batch.yaml" time="0.194">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="readers/many-segments" file="cases/readers/many-segments.yaml" time="0.277">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="readers/overtaken-by-retention" file="cases/readers/overtaken-by-retention.yaml" time="2.259">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="readers/slow-reader-sees-the-delete" file="cases/readers/slow-reader-sees-the-delete.yaml" time="0.329">
      <skipped message="waived: By design the cleaner spares only the last batch, which it treats as the active segment.">active-untouched at step 3: b=1 (offset 1) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="readers/too-slow-for-the-delete" file="cases/readers/too-slow-for-the-delete.yaml" time="1.544">
      <skipped message="waived: By design the cleaner spares only the last batch, which it treats as the active segment.">active-untouched at step 1: b=1 (offset 1) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="restarts/aborted-stays-aborted" file="cases/restarts/aborted-stays-aborted.yaml" time="0.000">
      <skipped message="needs restart">needs restart</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="restarts/active-segment-stays-active" file="cases/restarts/active-segment-stays-active.yaml" time="0.000">
      <skipped message="needs restart">needs restart</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="restarts/after-compaction" file="cases/restarts/after-compaction.yaml" time="0.000">
      <skipped message="needs restart">needs restart</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="restarts/after-retention" file="cases/restarts/after-retention.yaml" time="0.000">
      <skipped message="needs restart">needs restart</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="restarts/after-size-retention" file="cases/restarts/after-size-retention.yaml" time="0.000">
      <skipped message="needs restart">needs restart</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="restarts/after-trimming" file="cases/restarts/after-trimming.yaml" time="0.000">
      <skipped message="needs restart">needs restart</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="restarts/checkpoint-survives" file="cases/restarts/checkpoint-survives.yaml" time="0.000">
      <skipped message="needs restart">needs restart</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="restarts/cleaner-still-knows-old-keys" file="cases/restarts/cleaner-still-knows-old-keys.yaml" time="0.000">
      <skipped message="needs restart">needs restart</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="restarts/crash-after-one-check" file="cases/restarts/crash-after-one-check.yaml" time="0.000">
      <skipped message="needs restart">needs restart</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="restarts/crash-after-one-pass" file="cases/restarts/crash-after-one-pass.yaml" time="0.000">
      <skipped message="needs restart">needs restart</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="restarts/everything-comes-back" file="cases/restarts/everything-comes-back.yaml" time="0.000">
      <skipped message="needs restart">needs restart</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="restarts/headers-and-timestamps" file="cases/restarts/headers-and-timestamps.yaml" time="0.000">
      <skipped message="needs restart">needs restart</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="restarts/index-counts-afresh" file="cases/restarts/index-counts-afresh.yaml" time="0.000">
      <skipped message="needs restart">needs restart</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="restarts/lag-still-counts" file="cases/restarts/lag-still-counts.yaml" time="0.000">
      <skipped message="needs restart">needs restart</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="restarts/never-written" file="cases/restarts/never-written.yaml" time="0.000">
      <skipped message="needs restart">needs restart</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="restarts/newest-timestamp-is-recovered" file="cases/restarts/newest-timestamp-is-recovered.yaml" time="0.000">
      <skipped message="needs restart">needs restart</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="restarts/open-stays-open" file="cases/restarts/open-stays-open.yaml" time="0.000">
      <skipped message="needs restart">needs restart</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="restarts/settings-survive" file="cases/restarts/settings-survive.yaml" time="0.000">
      <skipped message="needs restart">needs restart</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="restarts/tombstone-keeps-its-stay" file="cases/restarts/tombstone-keeps-its-stay.yaml" time="0.000">
      <skipped message="needs restart">needs restart</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="restarts/when-all-has-expired" file="cases/restarts/when-all-has-expired.yaml" time="0.000">
      <skipped message="needs restart">needs restart</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="retention/active-segment-in-use" file="cases/retention/active-segment-in-use.yaml" time="1.319">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="retention/age-past-32-bits" file="cases/retention/age-past-32-bits.yaml" time="1.625">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="retention/backdated-records-go-at-once" file="cases/retention/backdated-records-go-at-once.yaml" time="0.486">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="retention/backdated-within-a-long-limit" file="cases/retention/backdated-within-a-long-limit.yaml" time="0.300">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="retention/closing-does-not-renew-a-segment" file="cases/retention/closing-does-not-renew-a-segment.yaml" time="1.301">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="retention/defaults" file="cases/retention/defaults.yaml" time="2.717">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="retention/everything-expires" file="cases/retention/everything-expires.yaml" time="3.180">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="retention/expired-between-young" file="cases/retention/expired-between-young.yaml" time="2.578">
      <skipped message="waived: An expired batch takes all before it (findings/backdated-batch-erases-fresh-data.yaml).">retention-respected at step 5: b=1 (offset 2) is gone, though its age, 85ms, is not above 2s (retention.ms), and retention.bytes is unlimited. (waived: An expired batch takes all before it (findings/backdated-batch-erases-fresh-data.yaml).)
expect at step 9: the start offset is 3, not 1. (waived: An expired batch takes all before it (findings/backdated-batch-erases-fresh-data.yaml).)
expect at step 9: the read gave offsets [3], not [1, 2, 3]. (waived: An expired batch takes all before it (findings/backdated-batch-erases-fresh-data.yaml).)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="retention/future-timestamp" file="cases/retention/future-timestamp.yaml" time="2.835">
      <skipped message="waived: An expired batch takes all before it (findings/backdated-batch-erases-fresh-data.yaml).">retention-respected at step 5: a=1 (offset 0) is gone, though its age, -49m 57s 321ms, is not above 2s 200ms (retention.ms), and retention.bytes is unlimited. (waived: An expired batch takes all before it (findings/backdated-batch-erases-fresh-data.yaml).)
expect at step 7: the read gave offsets [], not [0, 1]. (waived: An expired batch takes all before it (findings/backdated-batch-erases-fresh-data.yaml).)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="retention/idle-active-segment" file="cases/retention/idle-active-segment.yaml" time="1.382">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="retention/is-not-the-cleaners-work" file="cases/retention/is-not-the-cleaners-work.yaml" time="1.387">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="retention/longest-limit" file="cases/retention/longest-limit.yaml" time="0.322">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="retention/many-segments-at-once" file="cases/retention/many-segments-at-once.yaml" time="2.061">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="retention/oldest-goes-first" file="cases/retention/oldest-goes-first.yaml" time="4.252">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="retention/past-31-bits" file="cases/retention/past-31-bits.yaml" time="2.710">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="retention/past-32-bits" file="cases/retention/past-32-bits.yaml" time="2.716">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="retention/to-the-millisecond" file="cases/retention/to-the-millisecond.yaml" time="2.711">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="retention/unlimited" file="cases/retention/unlimited.yaml" time="0.336">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="retention/unlimited-spares-ancient-records" file="cases/retention/unlimited-spares-ancient-records.yaml" time="0.329">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="retention/young-record-in-an-old-batch" file="cases/retention/young-record-in-an-old-batch.yaml" time="0.371">
      <skipped message="waived: An expired batch takes all before it (findings/backdated-batch-erases-fresh-data.yaml).">retention-respected at step 2: b=1 (offset 1) is gone, though its age, 94ms, is not above 1h (retention.ms), and retention.bytes is unlimited. (waived: An expired batch takes all before it (findings/backdated-batch-erases-fresh-data.yaml).)
expect at step 4: offsets [1, 2, 3] should be present, and are not. (waived: An expired batch takes all before it (findings/backdated-batch-erases-fresh-data.yaml).)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="retention/young-record-in-an-old-segment" file="cases/retention/young-record-in-an-old-segment.yaml" time="2.888">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="retention/young-record-in-the-active-batch" file="cases/retention/young-record-in-the-active-batch.yaml" time="0.243">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="retention/zero" file="cases/retention/zero.yaml" time="1.733">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="retention/zero-takes-a-backdated-record" file="cases/retention/zero-takes-a-backdated-record.yaml" time="0.267">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="rolling/batch-is-never-split" file="cases/rolling/batch-is-never-split.yaml" time="0.144">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="rolling/by-each-batchs-newest-timestamp" file="cases/rolling/by-each-batchs-newest-timestamp.yaml" time="0.155">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="rolling/empty-segment-never-rolls" file="cases/rolling/empty-segment-never-rolls.yaml" time="0.126">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="rolling/full-offset-index" file="cases/rolling/full-offset-index.yaml" time="0.200">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="rolling/full-time-index" file="cases/rolling/full-time-index.yaml" time="0.071">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="rolling/index-interval-to-the-byte" file="cases/rolling/index-interval-to-the-byte.yaml" time="0.202">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="rolling/index-with-no-room" file="cases/rolling/index-with-no-room.yaml" time="0.317">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="rolling/internal-segment-bytes" file="cases/rolling/internal-segment-bytes.yaml" time="0.097">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="rolling/max-lag-under-compact" file="cases/rolling/max-lag-under-compact.yaml" time="1.351">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="rolling/max-lag-under-delete" file="cases/rolling/max-lag-under-delete.yaml" time="1.377">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="rolling/segment-ms-past-32-bits" file="cases/rolling/segment-ms-past-32-bits.yaml" time="1.253">
      <skipped message="waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml).">latest-survives at step 2: a=2 (offset 1) is gone, though it is the latest committed value of its key and no retention limit or delete-records reached it. (waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml).)
active-untouched at step 2: a=1 (offset 0) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
active-untouched at step 2: a=2 (offset 1) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
retention-respected at step 2: a=2 (offset 1) is gone, though cleanup.policy does not include delete. (waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml).)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="rolling/size-to-the-byte" file="cases/rolling/size-to-the-byte.yaml" time="0.173">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="rolling/time-to-the-millisecond" file="cases/rolling/time-to-the-millisecond.yaml" time="1.238">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="rolling/timestamp-zero-is-a-timestamp" file="cases/rolling/timestamp-zero-is-a-timestamp.yaml" time="0.019">
      <skipped message="librdkafka turns a timestamp of 0 into the present">librdkafka turns a timestamp of 0 into the present</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="rolling/without-timestamps" file="cases/rolling/without-timestamps.yaml" time="1.201">
      <skipped message="waived: An expired batch takes all before it (findings/backdated-batch-erases-fresh-data.yaml).">retention-respected at step 7: b=1 (offset 1) is gone, though its age, 105ms, is not above 7d (retention.ms), and retention.bytes is unlimited. (waived: An expired batch takes all before it (findings/backdated-batch-erases-fresh-data.yaml).)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="scheduling/active-bytes-do-not-count" file="cases/scheduling/active-bytes-do-not-count.yaml" time="0.885">
      <skipped message="waived: By design the cleaner spares only the last batch, which it treats as the active segment.">active-untouched at step 6: c=1 (offset 5) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
active-untouched at step 10: d=1 (offset 9) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
active-untouched at step 10: d=2 (offset 10) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="scheduling/checkpoint-below-the-start" file="cases/scheduling/checkpoint-below-the-start.yaml" time="2.886">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="scheduling/clean-segments-are-never-overdue" file="cases/scheduling/clean-segments-are-never-overdue.yaml" time="2.682">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="scheduling/every-clean-segment-counts" file="cases/scheduling/every-clean-segment-counts.yaml" time="0.578">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="scheduling/max-lag-to-the-millisecond" file="cases/scheduling/max-lag-to-the-millisecond.yaml" time="1.719">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="scheduling/no-timestamp-is-never-overdue" file="cases/scheduling/no-timestamp-is-never-overdue.yaml" time="0.115">
      <skipped message="waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml).">latest-survives at step 1: a=1 (offset 0) is gone, though it is the latest committed value of its key and no retention limit or delete-records reached it. (waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml).)
retention-respected at step 1: a=1 (offset 0) is gone, though cleanup.policy does not include delete. (waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml).)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="scheduling/overdue-behind-a-young-segment" file="cases/scheduling/overdue-behind-a-young-segment.yaml" time="0.678">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="scheduling/ratio-exceeded-by-a-byte" file="cases/scheduling/ratio-exceeded-by-a-byte.yaml" time="0.541">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="scheduling/ratio-must-be-exceeded" file="cases/scheduling/ratio-must-be-exceeded.yaml" time="0.699">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="scheduling/ratio-of-one" file="cases/scheduling/ratio-of-one.yaml" time="0.462">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="settings/checkpoint-outlives-the-policy" file="cases/settings/checkpoint-outlives-the-policy.yaml" time="0.865">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="settings/compaction-turned-off" file="cases/settings/compaction-turned-off.yaml" time="1.778">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="settings/compaction-turned-on" file="cases/settings/compaction-turned-on.yaml" time="1.765">
      <skipped message="waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml).">latest-survives at step 4: a=2 (offset 1) is gone, though it is the latest committed value of its key and no retention limit or delete-records reached it. (waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml).)
latest-survives at step 4: b=1 (offset 2) is gone, though it is the latest committed value of its key and no retention limit or delete-records reached it. (waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml).)
retention-respected at step 4: a=2 (offset 1) is gone, though cleanup.policy does not include delete. (waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml).)
retention-respected at step 4: b=1 (offset 2) is gone, though cleanup.policy does not include delete. (waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml).)
expect at step 6: the read gave offsets [], not [1, 2]. (waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml).)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="settings/deletion-turned-on" file="cases/settings/deletion-turned-on.yaml" time="1.338">
      <skipped message="waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml).">latest-survives at step 3: a=1 (offset 0) is gone, though it is the latest committed value of its key and no retention limit or delete-records reached it. (waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml).)
latest-survives at step 3: b=1 (offset 1) is gone, though it is the latest committed value of its key and no retention limit or delete-records reached it. (waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml).)
retention-respected at step 3: a=1 (offset 0) is gone, though cleanup.policy does not include delete. (waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml).)
retention-respected at step 3: b=1 (offset 1) is gone, though cleanup.policy does not include delete. (waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml).)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="settings/lag-lowered" file="cases/settings/lag-lowered.yaml" time="0.585">
      <skipped message="waived: The minimum lag is accepted and ignored (findings/minimum-lag-is-ignored.yaml).">min-lag-respected at step 2: a=1 (offset 0) was compacted away at the age of 249ms. It had to stay for 10h (min.compaction.lag.ms). (waived: The minimum lag is accepted and ignored (findings/minimum-lag-is-ignored.yaml).)
expect at step 3: the read gave offsets [1], not [0, 1]. (waived: The minimum lag is accepted and ignored (findings/minimum-lag-is-ignored.yaml).)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="settings/lag-raised" file="cases/settings/lag-raised.yaml" time="0.632">
      <skipped message="waived: The minimum lag is accepted and ignored (findings/minimum-lag-is-ignored.yaml).">min-lag-respected at step 5: b=1 (offset 5) was compacted away at the age of 270ms. It had to stay for 1h (min.compaction.lag.ms). (waived: The minimum lag is accepted and ignored (findings/minimum-lag-is-ignored.yaml).)
expect at step 6: the read gave offsets [1, 3], not [1, 2, 3]. (waived: The minimum lag is accepted and ignored (findings/minimum-lag-is-ignored.yaml).)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="settings/others-are-left-alone" file="cases/settings/others-are-left-alone.yaml" time="1.959">
      <skipped message="waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml).">latest-survives at step 5: a=1 (offset 0) is gone, though it is the latest committed value of its key and no retention limit or delete-records reached it. (waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml).)
tombstone-visible at step 5: the tombstone for b (offset 2) went 1s 911ms after its value was last readable. A reader that saw the value may never learn of the delete. It had to stay for 30d (delete.retention.ms). (waived: Compact is documented to remove a tombstone by its own timestamp, so it can go in the same pass as its value.)
retention-respected at step 5: a=1 (offset 0) is gone, though cleanup.policy does not include delete. (waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml).)
expect at step 7: the read gave offsets [], not [0, 2]. (waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml).)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="settings/ratio-lowered" file="cases/settings/ratio-lowered.yaml" time="0.739">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="settings/retention-lowered" file="cases/settings/retention-lowered.yaml" time="1.991">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="settings/retention-raised" file="cases/settings/retention-raised.yaml" time="0.490">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="settings/segment-limits-changed" file="cases/settings/segment-limits-changed.yaml" time="1.235">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="settings/size-limit-raised" file="cases/settings/size-limit-raised.yaml" time="0.691">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="settings/size-limits-below-old-records" file="cases/settings/size-limits-below-old-records.yaml" time="0.310">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="settings/stay-lowered" file="cases/settings/stay-lowered.yaml" time="2.741">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="settings/stay-raised" file="cases/settings/stay-raised.yaml" time="2.781">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="size/active-segment-counts" file="cases/size/active-segment-counts.yaml" time="0.407">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="size/append-after-everything-went" file="cases/size/append-after-everything-went.yaml" time="0.408">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="size/compacted-bytes-no-longer-count" file="cases/size/compacted-bytes-no-longer-count.yaml" time="0.915">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="size/compacted-log-keeps-its-limit" file="cases/size/compacted-log-keeps-its-limit.yaml" time="0.205">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="size/exactly-at-the-limit" file="cases/size/exactly-at-the-limit.yaml" time="0.420">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="size/keys-count" file="cases/size/keys-count.yaml" time="0.242">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="size/large-segment-in-front" file="cases/size/large-segment-in-front.yaml" time="0.406">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="size/large-segment-in-the-middle" file="cases/size/large-segment-in-the-middle.yaml" time="0.491">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="size/long-log-keeps-its-limit" file="cases/size/long-log-keeps-its-limit.yaml" time="0.906">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="size/oldest-segments-go" file="cases/size/oldest-segments-go.yaml" time="0.510">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="size/past-32-bits" file="cases/size/past-32-bits.yaml" time="0.709">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="size/roomy-limit-does-not-stop-expiry" file="cases/size/roomy-limit-does-not-stop-expiry.yaml" time="1.750">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="size/size-before-age" file="cases/size/size-before-age.yaml" time="0.295">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="size/steady-writes" file="cases/size/steady-writes.yaml" time="0.886">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="size/trimmed-segments-no-longer-count" file="cases/size/trimmed-segments-no-longer-count.yaml" time="0.196">
      <skipped message="waived: DeleteRecords below the start is refused (findings/deleting-below-the-start-is-refused.yaml).">expect at step 2: the step should succeed, but the log answered out-of-range: cannot delete records: Broker: Offset out of range (waived: DeleteRecords below the start is refused (findings/deleting-below-the-start-is-refused.yaml).)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="size/under-both-policies" file="cases/size/under-both-policies.yaml" time="0.255">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="size/under-the-limit" file="cases/size/under-the-limit.yaml" time="0.313">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="size/unlimited" file="cases/size/unlimited.yaml" time="0.493">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="size/what-is-left-equals-the-limit" file="cases/size/what-is-left-equals-the-limit.yaml" time="0.392">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="size/what-is-left-is-a-byte-short" file="cases/size/what-is-left-is-a-byte-short.yaml" time="0.406">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="size/with-no-age-limit" file="cases/size/with-no-age-limit.yaml" time="0.226">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="size/zero" file="cases/size/zero.yaml" time="0.459">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="stories/both-policies" file="cases/stories/both-policies.yaml" time="1.969">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="stories/erasure-that-did-not-happen" file="cases/stories/erasure-that-did-not-happen.yaml" time="0.014">
      <skipped message="the case would take over 20s of real time">the case would take over 20s of real time</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="stories/erasure-with-a-deadline" file="cases/stories/erasure-with-a-deadline.yaml" time="5.589">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="stories/erasure-with-a-deadline-idle" file="cases/stories/erasure-with-a-deadline-idle.yaml" time="1.449">
      <skipped message="waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml).">latest-survives at step 5: user-6=profile (offset 0) is gone, though it is the latest committed value of its key and no retention limit or delete-records reached it. (waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml).)
retention-respected at step 5: user-6=profile (offset 0) is gone, though cleanup.policy does not include delete. (waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml).)
expect at step 7: a replay ends with no user-6 instead of user-6=profile. (waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml).)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="stories/keeping-up" file="cases/stories/keeping-up.yaml" time="0.806">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="stories/nine-day-outage" file="cases/stories/nine-day-outage.yaml" time="3.936">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="stories/profile-demo" file="cases/stories/profile-demo.yaml" time="1.408">
      <skipped message="waived: By design the cleaner spares only the last batch, which it treats as the active segment.">active-untouched at step 1: 123=Ann (offset 0) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="stories/rebuilding-a-table" file="cases/stories/rebuilding-a-table.yaml" time="0.432">
      <skipped message="waived: By design the cleaner spares only the last batch, which it treats as the active segment.">active-untouched at step 1: apples=0 (offset 0) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
active-untouched at step 1: pears=0 (offset 1) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
active-untouched at step 1: plums=0 (offset 2) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
active-untouched at step 1: apples=1 (offset 3) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
active-untouched at step 1: pears=1 (offset 4) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. The same goes for 289 more. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="stories/trimming-a-compacted-log" file="cases/stories/trimming-a-compacted-log.yaml" time="0.088">
      <system-out>exact at step 2: the step should be refused as policy-violation, but the log accepted it.</system-out>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="stories/trimming-by-hand" file="cases/stories/trimming-by-hand.yaml" time="0.527">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="stories/two-limits-age-first" file="cases/stories/two-limits-age-first.yaml" time="2.508">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="stories/two-limits-size-first" file="cases/stories/two-limits-size-first.yaml" time="0.400">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="stories/watching-segments-go" file="cases/stories/watching-segments-go.yaml" time="14.739">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="timestamps/backdated-delete-wins" file="cases/timestamps/backdated-delete-wins.yaml" time="1.599">
      <skipped message="waived: Compact is documented to remove a tombstone by its own timestamp, so it can go in the same pass as its value. By design the cleaner spares only the last batch, which it treats as the active segment.">tombstone-visible at step 1: the tombstone for a (offset 1) went in the same step as its value (offset 0). A reader that saw the value may never learn of the delete. It had to stay for 1s 300ms (delete.retention.ms). (waived: Compact is documented to remove a tombstone by its own timestamp, so it can go in the same pass as its value.)
active-untouched at step 1: a=1 (offset 0) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
active-untouched at step 1: a=∅ (offset 1) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
expect at step 3: the read gave offsets [3], not [1, 3]. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="timestamps/batch-loses-its-base" file="cases/timestamps/batch-loses-its-base.yaml" time="0.191">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="timestamps/beside-a-tombstones-deadline" file="cases/timestamps/beside-a-tombstones-deadline.yaml" time="1.504">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="timestamps/log-append-time" file="cases/timestamps/log-append-time.yaml" time="0.092">
      <skipped message="waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml). LogAppendTime is accepted and ignored (findings/log-append-time-is-ignored.yaml).">records-intact at step 1: a=1 (offset 0) is read with the timestamp 1798086905369, but its append was at 1798259705344 to 1798259705394 (message.timestamp.type is LogAppendTime). (waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml). LogAppendTime is accepted and ignored (findings/log-append-time-is-ignored.yaml).)
records-intact at step 1: b=1 (offset 1) is read with the timestamp 1798432505369, but its append was at 1798259705344 to 1798259705394 (message.timestamp.type is LogAppendTime). (waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml). LogAppendTime is accepted and ignored (findings/log-append-time-is-ignored.yaml).)
latest-survives at step 3: b=1 (offset 1) is gone, though it is the latest committed value of its key and no retention limit or delete-records reached it. (waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml). LogAppendTime is accepted and ignored (findings/log-append-time-is-ignored.yaml).)
latest-survives at step 3: a=2 (offset 3) is gone, though it is the latest committed value of its key and no retention limit or delete-records reached it. (waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml). LogAppendTime is accepted and ignored (findings/log-append-time-is-ignored.yaml).)
tombstone-visible at step 3: the tombstone for c (offset 2) went 78ms after its append. A reader that saw the value may never learn of the delete. It had to stay for 1d (delete.retention.ms). (waived: Compact is documented to remove a tombstone by its own timestamp, so it can go in the same pass as its value.)
active-untouched at step 3: a=1 (offset 0) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
active-untouched at step 3: b=1 (offset 1) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
active-untouched at step 3: c=∅ (offset 2) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
active-untouched at step 3: a=2 (offset 3) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
retention-respected at step 3: b=1 (offset 1) is gone, though cleanup.policy does not include delete. (waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml). LogAppendTime is accepted and ignored (findings/log-append-time-is-ignored.yaml).)
retention-respected at step 3: a=2 (offset 3) is gone, though cleanup.policy does not include delete. (waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml). LogAppendTime is accepted and ignored (findings/log-append-time-is-ignored.yaml).)
records-intact at step 5: ~^=&#34;&#34; (offset 6) is read with the timestamp 1798432505372, but its append was at 1798259705386 to 1798259705444 (message.timestamp.type is LogAppendTime). (waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml). LogAppendTime is accepted and ignored (findings/log-append-time-is-ignored.yaml).)
expect at step 6: the read gave offsets [], not [1, 2, 3]. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="timestamps/log-append-time-and-lag" file="cases/timestamps/log-append-time-and-lag.yaml" time="3.119">
      <skipped message="waived: The minimum lag is accepted and ignored (findings/minimum-lag-is-ignored.yaml). LogAppendTime is accepted and ignored (findings/log-append-time-is-ignored.yaml).">records-intact at step 1: a=1 (offset 0) is read with the timestamp 1798086917820, but its append was at 1798259717795 to 1798259717846 (message.timestamp.type is LogAppendTime). (waived: The minimum lag is accepted and ignored (findings/minimum-lag-is-ignored.yaml). LogAppendTime is accepted and ignored (findings/log-append-time-is-ignored.yaml).)
records-intact at step 1: a=2 (offset 1) is read with the timestamp 1798086917821, but its append was at 1798259717796 to 1798259717847 (message.timestamp.type is LogAppendTime). (waived: The minimum lag is accepted and ignored (findings/minimum-lag-is-ignored.yaml). LogAppendTime is accepted and ignored (findings/log-append-time-is-ignored.yaml).)
records-intact at step 2: ~^=&#34;&#34; (offset 2) is read with the timestamp 1798086917824, but its append was at 1798259717822 to 1798259717895 (message.timestamp.type is LogAppendTime). (waived: The minimum lag is accepted and ignored (findings/minimum-lag-is-ignored.yaml). LogAppendTime is accepted and ignored (findings/log-append-time-is-ignored.yaml).)
min-lag-respected at step 2: a=1 (offset 0) was compacted away at the age of 208ms. It had to stay for 2s 300ms (min.compaction.lag.ms). (waived: The minimum lag is accepted and ignored (findings/minimum-lag-is-ignored.yaml). LogAppendTime is accepted and ignored (findings/log-append-time-is-ignored.yaml).)
expect at step 3: the read gave offsets [1], not [0, 1]. (waived: The minimum lag is accepted and ignored (findings/minimum-lag-is-ignored.yaml). LogAppendTime is accepted and ignored (findings/log-append-time-is-ignored.yaml).)
records-intact at step 4: a=3 (offset 6) is read with the timestamp 1798432518055, but its append was at 1798259718030 to 1798259718081 (message.timestamp.type is LogAppendTime). (waived: The minimum lag is accepted and ignored (findings/minimum-lag-is-ignored.yaml). LogAppendTime is accepted and ignored (findings/log-append-time-is-ignored.yaml).)
records-intact at step 5: ~^=&#34;&#34; (offset 7) is read with the timestamp 1798432518058, but its append was at 1798259718067 to 1798259718136 (message.timestamp.type is LogAppendTime). (waived: The minimum lag is accepted and ignored (findings/minimum-lag-is-ignored.yaml). LogAppendTime is accepted and ignored (findings/log-append-time-is-ignored.yaml).)
min-lag-respected at step 5: a=2 (offset 1) was compacted away at the age of 448ms. It had to stay for 2s 300ms (min.compaction.lag.ms). (waived: The minimum lag is accepted and ignored (findings/minimum-lag-is-ignored.yaml). LogAppendTime is accepted and ignored (findings/log-append-time-is-ignored.yaml).)
records-intact at step 5: ~^=&#34;&#34; (offset 10) is read with the timestamp 1798432518061, but its append was at 1798259718197 to 1798259718266 (message.timestamp.type is LogAppendTime). (waived: The minimum lag is accepted and ignored (findings/minimum-lag-is-ignored.yaml). LogAppendTime is accepted and ignored (findings/log-append-time-is-ignored.yaml).)
records-intact at step 7: ~^=&#34;&#34; (offset 11) is read with the timestamp 1798432518064, but its append was at 1798259720661 to 1798259720735 (message.timestamp.type is LogAppendTime). (waived: The minimum lag is accepted and ignored (findings/minimum-lag-is-ignored.yaml). LogAppendTime is accepted and ignored (findings/log-append-time-is-ignored.yaml).)
records-intact at step 7: ~^=&#34;&#34; (offset 14) is read with the timestamp 1798432518067, but its append was at 1798259720800 to 1798259720881 (message.timestamp.type is LogAppendTime). (waived: The minimum lag is accepted and ignored (findings/minimum-lag-is-ignored.yaml). LogAppendTime is accepted and ignored (findings/log-append-time-is-ignored.yaml).)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="timestamps/log-append-time-and-retention" file="cases/timestamps/log-append-time-and-retention.yaml" time="1.745">
      <skipped message="waived: LogAppendTime is accepted and ignored (findings/log-append-time-is-ignored.yaml).">retention-respected at step 1: a=1 (offset 0) is gone, though its age, 62ms, is not above 1s 300ms (retention.ms), and retention.bytes is unlimited. (waived: LogAppendTime is accepted and ignored (findings/log-append-time-is-ignored.yaml).)
expect at step 3: the read gave offsets [], not [0]. (waived: LogAppendTime is accepted and ignored (findings/log-append-time-is-ignored.yaml).)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="timestamps/none-ages-from-the-last-write" file="cases/timestamps/none-ages-from-the-last-write.yaml" time="4.159">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="timestamps/offset-decides-not-timestamp" file="cases/timestamps/offset-decides-not-timestamp.yaml" time="0.162">
      <skipped message="waived: By design the cleaner spares only the last batch, which it treats as the active segment.">active-untouched at step 1: a=1 (offset 0) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="timestamps/order-is-not-time-order" file="cases/timestamps/order-is-not-time-order.yaml" time="0.375">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="timestamps/rewrite-keeps-them" file="cases/timestamps/rewrite-keeps-them.yaml" time="0.103">
      <skipped message="waived: By design the cleaner spares only the last batch, which it treats as the active segment.">active-untouched at step 3: a=1 (offset 0) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="timestamps/superseded-without-one" file="cases/timestamps/superseded-without-one.yaml" time="0.136">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="timestamps/type-switched" file="cases/timestamps/type-switched.yaml" time="0.327">
      <skipped message="waived: LogAppendTime is accepted and ignored (findings/log-append-time-is-ignored.yaml).">records-intact at step 3: b=1 (offset 3) is read with the timestamp 1798256128267, but its append was at 1798259728309 to 1798259728363 (message.timestamp.type is LogAppendTime). (waived: LogAppendTime is accepted and ignored (findings/log-append-time-is-ignored.yaml).)
active-untouched at step 5: x=1 (offset 0) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="timestamps/zero-and-none" file="cases/timestamps/zero-and-none.yaml" time="0.016">
      <skipped message="librdkafka turns a timestamp of 0 into the present">librdkafka turns a timestamp of 0 into the present</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="timestamps/zero-is-ancient" file="cases/timestamps/zero-is-ancient.yaml" time="0.032">
      <skipped message="librdkafka turns a timestamp of 0 into the present">librdkafka turns a timestamp of 0 into the present</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="tombstones/backdated" file="cases/tombstones/backdated.yaml" time="0.180">
      <skipped message="waived: Compact is documented to remove a tombstone by its own timestamp, so it can go in the same pass as its value. By design the cleaner spares only the last batch, which it treats as the active segment.">tombstone-visible at step 1: the tombstone for a (offset 1) went in the same step as its value (offset 0). A reader that saw the value may never learn of the delete. It had to stay for 1h (delete.retention.ms). (waived: Compact is documented to remove a tombstone by its own timestamp, so it can go in the same pass as its value.)
active-untouched at step 1: a=1 (offset 0) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
active-untouched at step 1: a=∅ (offset 1) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
tombstone-visible at step 2: the tombstone for b (offset 2) went 152ms after its append. A reader that saw the value may never learn of the delete. It had to stay for 1h (delete.retention.ms). (waived: Compact is documented to remove a tombstone by its own timestamp, so it can go in the same pass as its value.)
expect at step 3: the read gave offsets [], not [1, 2]. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="tombstones/closed-long-before-the-pass" file="cases/tombstones/closed-long-before-the-pass.yaml" time="1.457">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="tombstones/deadline-to-the-millisecond" file="cases/tombstones/deadline-to-the-millisecond.yaml" time="3.386">
      <skipped message="waived: By design the cleaner spares only the last batch, which it treats as the active segment.">active-untouched at step 1: a=1 (offset 0) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="tombstones/default-stay" file="cases/tombstones/default-stay.yaml" time="2.580">
      <skipped message="waived: By design the cleaner spares only the last batch, which it treats as the active segment.">active-untouched at step 1: a=1 (offset 0) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="tombstones/every-key-deleted" file="cases/tombstones/every-key-deleted.yaml" time="1.522">
      <skipped message="waived: By design the cleaner spares only the last batch, which it treats as the active segment.">active-untouched at step 1: a=1 (offset 0) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="tombstones/first-pass-comes-late" file="cases/tombstones/first-pass-comes-late.yaml" time="2.640">
      <skipped message="waived: By design the cleaner spares only the last batch, which it treats as the active segment.">active-untouched at step 1: a=1 (offset 0) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
active-untouched at step 2: a=∅ (offset 1) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="tombstones/key-written-again" file="cases/tombstones/key-written-again.yaml" time="1.572">
      <skipped message="waived: By design the cleaner spares only the last batch, which it treats as the active segment.">active-untouched at step 1: a=1 (offset 0) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="tombstones/mean-nothing-under-delete" file="cases/tombstones/mean-nothing-under-delete.yaml" time="1.758">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="tombstones/of-the-empty-key" file="cases/tombstones/of-the-empty-key.yaml" time="1.494">
      <skipped message="waived: By design the cleaner spares only the last batch, which it treats as the active segment.">active-untouched at step 1: &#34;&#34;=1 (offset 0) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="tombstones/passes-do-not-extend-the-stay" file="cases/tombstones/passes-do-not-extend-the-stay.yaml" time="2.531">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="tombstones/passes-do-not-shorten-the-stay" file="cases/tombstones/passes-do-not-shorten-the-stay.yaml" time="0.523">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="tombstones/second-delete-starts-afresh" file="cases/tombstones/second-delete-starts-afresh.yaml" time="3.875">
      <skipped message="waived: By design the cleaner spares only the last batch, which it treats as the active segment.">active-untouched at step 1: a=1 (offset 0) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
active-untouched at step 4: a=2 (offset 7) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="tombstones/separate-deadlines" file="cases/tombstones/separate-deadlines.yaml" time="3.866">
      <skipped message="waived: By design the cleaner spares only the last batch, which it treats as the active segment.">active-untouched at step 4: b=1 (offset 5) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="tombstones/stamped-in-the-future" file="cases/tombstones/stamped-in-the-future.yaml" time="6.689">
      <skipped message="waived: A tombstone&#39;s stay counts from its timestamp (findings/value-and-tombstone-go-together.yaml).">after 5 s, the tombstone a=∅ (offset 1) is still there 1s 275ms after a settle at which it was cleanable. It had to go after 1s 200ms (delete.retention.ms). Shorten the broker&#39;s log.cleaner.backoff.ms, or allow more time with --deadline.
active-untouched at step 1: a=1 (offset 0) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="tombstones/stay-for-ever" file="cases/tombstones/stay-for-ever.yaml" time="1.457">
      <skipped message="waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml).">active-untouched at step 1: a=1 (offset 0) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
latest-survives at step 3: b=1 (offset 2) is gone, though it is the latest committed value of its key and no retention limit or delete-records reached it. (waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml).)
tombstone-visible at step 3: the tombstone for a (offset 1) went 1s 439ms after its append. A reader that saw the value may never learn of the delete. It had to stay for 106751991167d 7h 12m 55s 807ms (delete.retention.ms). (waived: Compact is documented to remove a tombstone by its own timestamp, so it can go in the same pass as its value.)
retention-respected at step 3: b=1 (offset 2) is gone, though cleanup.policy does not include delete. (waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml).)
expect at step 5: offsets [1, 2] should be present, and are not. (waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml).)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="tombstones/stay-is-not-retention" file="cases/tombstones/stay-is-not-retention.yaml" time="1.452">
      <skipped message="waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml).">active-untouched at step 1: a=1 (offset 0) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
latest-survives at step 3: b=1 (offset 2) is gone, though it is the latest committed value of its key and no retention limit or delete-records reached it. (waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml).)
tombstone-visible at step 3: the tombstone for a (offset 1) went 1s 439ms after its append. A reader that saw the value may never learn of the delete. It had to stay for 10h (delete.retention.ms). (waived: Compact is documented to remove a tombstone by its own timestamp, so it can go in the same pass as its value.)
retention-respected at step 3: b=1 (offset 2) is gone, though cleanup.policy does not include delete. (waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml).)
expect at step 5: the read gave offsets [], not [1, 2]. (waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml).)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="tombstones/stay-past-32-bits" file="cases/tombstones/stay-past-32-bits.yaml" time="3.828">
      <skipped message="waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml).">active-untouched at step 1: a=1 (offset 0) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
latest-survives at step 3: b=1 (offset 2) is gone, though it is the latest committed value of its key and no retention limit or delete-records reached it. (waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml).)
tombstone-visible at step 3: the tombstone for a (offset 1) went 1s 435ms after its append. A reader that saw the value may never learn of the delete. It had to stay for 3s 600ms (delete.retention.ms). (waived: Compact is documented to remove a tombstone by its own timestamp, so it can go in the same pass as its value.)
retention-respected at step 3: b=1 (offset 2) is gone, though cleanup.policy does not include delete. (waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml).)
expect at step 5: the read gave offsets [], not [1, 2]. (waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml).)
expect at step 8: the read gave offsets [], not [2]. (waived: Retention applies whatever the policy (findings/retention-ignores-the-policy.yaml).)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="tombstones/stay-then-go" file="cases/tombstones/stay-then-go.yaml" time="2.708">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="tombstones/value-in-an-earlier-segment" file="cases/tombstones/value-in-an-earlier-segment.yaml" time="2.823">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="tombstones/without-a-value" file="cases/tombstones/without-a-value.yaml" time="1.656">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="tombstones/zero-stay" file="cases/tombstones/zero-stay.yaml" time="0.216">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="tombstones/zero-stay-takes-two-passes" file="cases/tombstones/zero-stay-takes-two-passes.yaml" time="0.465">
      <skipped message="waived: By design the cleaner spares only the last batch, which it treats as the active segment.">active-untouched at step 1: a=1 (offset 0) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
active-untouched at step 1: a=∅ (offset 1) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="transactions/abort-in-a-later-segment" file="cases/transactions/abort-in-a-later-segment.yaml" time="0.817">
      <skipped message="waived: An open transaction takes part in compaction (findings/open-transaction-displaces-a-value.yaml).">latest-survives at step 2: a=good (offset 0) is gone, though it is the latest committed value of its key and no retention limit or delete-records reached it. Only the uncommitted a=bad (offset 1) follows it. (waived: An open transaction takes part in compaction (findings/open-transaction-displaces-a-value.yaml).)
retention-respected at step 2: a=good (offset 0) is gone, though cleanup.policy does not include delete. (waived: An open transaction takes part in compaction (findings/open-transaction-displaces-a-value.yaml).)
transactions-isolated at step 2: the committed a=good (offset 0) gave way to a=bad (offset 1), of the open transaction &#39;t&#39;. (waived: An open transaction takes part in compaction (findings/open-transaction-displaces-a-value.yaml).)
expect at step 5: the read gave offsets [4], not [0, 4]. (waived: An open transaction takes part in compaction (findings/open-transaction-displaces-a-value.yaml).)
expect at step 7: the read gave offsets [4], not [0, 4]. (waived: An open transaction takes part in compaction (findings/open-transaction-displaces-a-value.yaml).)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="transactions/abort-still-active" file="cases/transactions/abort-still-active.yaml" time="0.461">
      <skipped message="waived: An open transaction takes part in compaction (findings/open-transaction-displaces-a-value.yaml).">latest-survives at step 3: a=good (offset 0) is gone, though it is the latest committed value of its key and no retention limit or delete-records reached it. Only the uncommitted a=bad (offset 1) follows it. (waived: An open transaction takes part in compaction (findings/open-transaction-displaces-a-value.yaml).)
retention-respected at step 3: a=good (offset 0) is gone, though cleanup.policy does not include delete. (waived: An open transaction takes part in compaction (findings/open-transaction-displaces-a-value.yaml).)
transactions-isolated at step 3: the committed a=good (offset 0) gave way to a=bad (offset 1), of the open transaction &#39;t&#39;. (waived: An open transaction takes part in compaction (findings/open-transaction-displaces-a-value.yaml).)
expect at step 6: the read gave offsets [], not [0]. (waived: An open transaction takes part in compaction (findings/open-transaction-displaces-a-value.yaml).)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="transactions/aborted-and-too-young" file="cases/transactions/aborted-and-too-young.yaml" time="1.136">
      <skipped message="waived: The minimum lag is accepted and ignored (findings/minimum-lag-is-ignored.yaml).">active-untouched at step 3: a=bad (offset 1) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
min-lag-respected at step 3: a=bad (offset 1) was compacted away at the age of 604ms. It had to stay for 10h (min.compaction.lag.ms). (waived: The minimum lag is accepted and ignored (findings/minimum-lag-is-ignored.yaml).)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="transactions/aborted-delete" file="cases/transactions/aborted-delete.yaml" time="2.459">
      <skipped message="waived: By design the cleaner spares only the last batch, which it treats as the active segment.">active-untouched at step 3: a=∅ (offset 1) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="transactions/aborted-displaces-nothing" file="cases/transactions/aborted-displaces-nothing.yaml" time="0.742">
      <skipped message="waived: An open transaction takes part in compaction (findings/open-transaction-displaces-a-value.yaml).">latest-survives at step 2: a=good (offset 0) is gone, though it is the latest committed value of its key and no retention limit or delete-records reached it. Only the uncommitted a=bad (offset 1) follows it. (waived: An open transaction takes part in compaction (findings/open-transaction-displaces-a-value.yaml).)
active-untouched at step 2: a=good (offset 0) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
retention-respected at step 2: a=good (offset 0) is gone, though cleanup.policy does not include delete. (waived: An open transaction takes part in compaction (findings/open-transaction-displaces-a-value.yaml).)
transactions-isolated at step 2: the committed a=good (offset 0) gave way to a=bad (offset 1), of the open transaction &#39;t&#39;. (waived: An open transaction takes part in compaction (findings/open-transaction-displaces-a-value.yaml).)
active-untouched at step 3: a=bad (offset 1) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
active-untouched at step 3: b=bad (offset 2) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
expect at step 6: the read gave offsets [4], not [0, 4]. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="transactions/aborted-leaves-no-trace" file="cases/transactions/aborted-leaves-no-trace.yaml" time="0.859">
      <skipped message="waived: An open transaction takes part in compaction (findings/open-transaction-displaces-a-value.yaml).">latest-survives at step 2: a=good (offset 0) is gone, though it is the latest committed value of its key and no retention limit or delete-records reached it. Only the uncommitted a=bad (offset 1) follows it. (waived: An open transaction takes part in compaction (findings/open-transaction-displaces-a-value.yaml).)
active-untouched at step 2: a=good (offset 0) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
retention-respected at step 2: a=good (offset 0) is gone, though cleanup.policy does not include delete. (waived: An open transaction takes part in compaction (findings/open-transaction-displaces-a-value.yaml).)
transactions-isolated at step 2: the committed a=good (offset 0) gave way to a=bad (offset 1), of the open transaction &#39;t&#39;. (waived: An open transaction takes part in compaction (findings/open-transaction-displaces-a-value.yaml).)
active-untouched at step 3: a=bad (offset 1) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
active-untouched at step 3: b=bad (offset 2) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
expect at step 11: the read gave offsets [4], not [0, 4]. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="transactions/aborted-value-after-a-delete" file="cases/transactions/aborted-value-after-a-delete.yaml" time="0.755">
      <skipped message="waived: By design the cleaner spares only the last batch, which it treats as the active segment.">active-untouched at step 2: a=1 (offset 0) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
active-untouched at step 3: a=bad (offset 2) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="transactions/committed-supersedes" file="cases/transactions/committed-supersedes.yaml" time="0.810">
      <skipped message="waived: An open transaction takes part in compaction (findings/open-transaction-displaces-a-value.yaml).">latest-survives at step 2: a=1 (offset 0) is gone, though it is the latest committed value of its key and no retention limit or delete-records reached it. Only the uncommitted a=2 (offset 1) follows it. (waived: An open transaction takes part in compaction (findings/open-transaction-displaces-a-value.yaml).)
active-untouched at step 2: a=1 (offset 0) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
retention-respected at step 2: a=1 (offset 0) is gone, though cleanup.policy does not include delete. (waived: An open transaction takes part in compaction (findings/open-transaction-displaces-a-value.yaml).)
transactions-isolated at step 2: the committed a=1 (offset 0) gave way to a=2 (offset 1), of the open transaction &#39;t&#39;. (waived: An open transaction takes part in compaction (findings/open-transaction-displaces-a-value.yaml).)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="transactions/delete-committed-late" file="cases/transactions/delete-committed-late.yaml" time="4.120">
      <skipped message="waived: An open transaction takes part in compaction (findings/open-transaction-displaces-a-value.yaml).">latest-survives at step 3: a=1 (offset 0) is gone, though it is the latest committed value of its key and no retention limit or delete-records reached it. Only the uncommitted a=∅ (offset 1) follows it. (waived: An open transaction takes part in compaction (findings/open-transaction-displaces-a-value.yaml).)
retention-respected at step 3: a=1 (offset 0) is gone, though cleanup.policy does not include delete. (waived: An open transaction takes part in compaction (findings/open-transaction-displaces-a-value.yaml).)
transactions-isolated at step 3: the committed a=1 (offset 0) gave way to a=∅ (offset 1), of the open transaction &#39;t&#39;. (waived: An open transaction takes part in compaction (findings/open-transaction-displaces-a-value.yaml).)
transactions-isolated at step 4: a=∅ (offset 1) is gone, though the open transaction &#39;t&#39; may yet commit. (waived: An open transaction takes part in compaction (findings/open-transaction-displaces-a-value.yaml).)
expect at step 7: the read gave offsets [], not [1]. (waived: An open transaction takes part in compaction (findings/open-transaction-displaces-a-value.yaml).)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="transactions/interleaved" file="cases/transactions/interleaved.yaml" time="1.309">
      <skipped message="waived: An open transaction takes part in compaction (findings/open-transaction-displaces-a-value.yaml).">active-untouched at step 2: a=bad (offset 0) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
retention-respected at step 2: a=bad (offset 0) is gone, though cleanup.policy does not include delete. (waived: An open transaction takes part in compaction (findings/open-transaction-displaces-a-value.yaml).)
transactions-isolated at step 2: a=bad (offset 0) is gone, though the open transaction &#39;lost&#39; may yet commit. (waived: An open transaction takes part in compaction (findings/open-transaction-displaces-a-value.yaml).)
active-untouched at step 4: b=good (offset 2) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
transactions-isolated at step 4: b=good (offset 2) is gone, though the open transaction &#39;kept&#39; may yet commit. (waived: An open transaction takes part in compaction (findings/open-transaction-displaces-a-value.yaml).)
latest-survives at step 5: c=plain (offset 3) is gone, though it is the latest committed value of its key and no retention limit or delete-records reached it. Only the uncommitted c=bad (offset 5) follows it. (waived: An open transaction takes part in compaction (findings/open-transaction-displaces-a-value.yaml).)
active-untouched at step 5: c=plain (offset 3) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
transactions-isolated at step 5: the committed c=plain (offset 3) gave way to c=bad (offset 5), of the open transaction &#39;lost&#39;. (waived: An open transaction takes part in compaction (findings/open-transaction-displaces-a-value.yaml).)
active-untouched at step 6: b=bad (offset 4) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
active-untouched at step 6: c=bad (offset 5) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
expect at step 7: the read gave offsets [1], not [1, 2, 3]. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
expect at step 9: the read gave offsets [1], not [1, 2, 3]. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="transactions/last-write-inside-one" file="cases/transactions/last-write-inside-one.yaml" time="0.767">
      <skipped message="waived: An open transaction takes part in compaction (findings/open-transaction-displaces-a-value.yaml).">active-untouched at step 2: a=1 (offset 0) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
transactions-isolated at step 2: a=1 (offset 0) is gone, though the open transaction &#39;t&#39; may yet commit. (waived: An open transaction takes part in compaction (findings/open-transaction-displaces-a-value.yaml).)
active-untouched at step 3: b=1 (offset 2) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="transactions/marker-keeps-a-segment-young" file="cases/transactions/marker-keeps-a-segment-young.yaml" time="5.061">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="transactions/marker-outlives-its-data" file="cases/transactions/marker-outlives-its-data.yaml" time="0.982">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="transactions/name-used-again" file="cases/transactions/name-used-again.yaml" time="1.793">
      <skipped message="waived: By design the cleaner spares only the last batch, which it treats as the active segment.">active-untouched at step 2: a=bad (offset 0) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
active-untouched at step 6: a=bad (offset 4) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="transactions/offset-order-not-commit-order" file="cases/transactions/offset-order-not-commit-order.yaml" time="0.544">
      <skipped message="waived: An open transaction takes part in compaction (findings/open-transaction-displaces-a-value.yaml).">active-untouched at step 3: a=early (offset 0) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
retention-respected at step 3: a=early (offset 0) is gone, though cleanup.policy does not include delete. (waived: An open transaction takes part in compaction (findings/open-transaction-displaces-a-value.yaml).)
transactions-isolated at step 3: a=early (offset 0) is gone, though the open transaction &#39;slow&#39; may yet commit. (waived: An open transaction takes part in compaction (findings/open-transaction-displaces-a-value.yaml).)
active-untouched at step 4: b=early (offset 1) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="transactions/oldest-open-one-counts" file="cases/transactions/oldest-open-one-counts.yaml" time="1.546">
      <skipped message="waived: An open transaction takes part in compaction (findings/open-transaction-displaces-a-value.yaml).">latest-survives at step 3: a=good (offset 0) is gone, though it is the latest committed value of its key and no retention limit or delete-records reached it. Only the uncommitted a=bad (offset 2) follows it. (waived: An open transaction takes part in compaction (findings/open-transaction-displaces-a-value.yaml).)
active-untouched at step 3: a=good (offset 0) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
retention-respected at step 3: a=good (offset 0) is gone, though cleanup.policy does not include delete. (waived: An open transaction takes part in compaction (findings/open-transaction-displaces-a-value.yaml).)
transactions-isolated at step 3: the committed a=good (offset 0) gave way to a=bad (offset 2), of the open transaction &#39;first&#39;. (waived: An open transaction takes part in compaction (findings/open-transaction-displaces-a-value.yaml).)
latest-survives at step 5: b=good (offset 1) is gone, though it is the latest committed value of its key and no retention limit or delete-records reached it. Only the uncommitted b=bad (offset 4) follows it. (waived: An open transaction takes part in compaction (findings/open-transaction-displaces-a-value.yaml).)
active-untouched at step 5: b=good (offset 1) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
retention-respected at step 5: b=good (offset 1) is gone, though cleanup.policy does not include delete. (waived: An open transaction takes part in compaction (findings/open-transaction-displaces-a-value.yaml).)
transactions-isolated at step 5: the committed b=good (offset 1) gave way to b=bad (offset 4), of the open transaction &#39;third&#39;. (waived: An open transaction takes part in compaction (findings/open-transaction-displaces-a-value.yaml).)
expect at step 13: the read gave offsets [3], not [0, 1, 3]. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="transactions/open-delete" file="cases/transactions/open-delete.yaml" time="4.848">
      <skipped message="waived: An open transaction takes part in compaction (findings/open-transaction-displaces-a-value.yaml).">latest-survives at step 4: a=good (offset 0) is gone, though it is the latest committed value of its key and no retention limit or delete-records reached it. Only the uncommitted a=∅ (offset 4) follows it. (waived: An open transaction takes part in compaction (findings/open-transaction-displaces-a-value.yaml).)
retention-respected at step 4: a=good (offset 0) is gone, though cleanup.policy does not include delete. (waived: An open transaction takes part in compaction (findings/open-transaction-displaces-a-value.yaml).)
transactions-isolated at step 4: the committed a=good (offset 0) gave way to a=∅ (offset 4), of the open transaction &#39;t&#39;. (waived: An open transaction takes part in compaction (findings/open-transaction-displaces-a-value.yaml).)
transactions-isolated at step 5: a=∅ (offset 4) is gone, though the open transaction &#39;t&#39; may yet commit. (waived: An open transaction takes part in compaction (findings/open-transaction-displaces-a-value.yaml).)
expect at step 9: a replay ends with no a instead of a=good. (waived: An open transaction takes part in compaction (findings/open-transaction-displaces-a-value.yaml).)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="transactions/open-holds-the-cleaner-back" file="cases/transactions/open-holds-the-cleaner-back.yaml" time="1.263">
      <skipped message="waived: By design the cleaner spares only the last batch, which it treats as the active segment.">active-untouched at step 4: b=1 (offset 3) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="transactions/open-in-the-active-segment" file="cases/transactions/open-in-the-active-segment.yaml" time="0.769">
      <skipped message="waived: By design the cleaner spares only the last batch, which it treats as the active segment.">active-untouched at step 4: b=1 (offset 3) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="transactions/open-then-committed" file="cases/transactions/open-then-committed.yaml" time="0.999">
      <skipped message="waived: An open transaction takes part in compaction (findings/open-transaction-displaces-a-value.yaml).">latest-survives at step 3: a=1 (offset 0) is gone, though it is the latest committed value of its key and no retention limit or delete-records reached it. Only the uncommitted a=2 (offset 4) follows it. (waived: An open transaction takes part in compaction (findings/open-transaction-displaces-a-value.yaml).)
retention-respected at step 3: a=1 (offset 0) is gone, though cleanup.policy does not include delete. (waived: An open transaction takes part in compaction (findings/open-transaction-displaces-a-value.yaml).)
transactions-isolated at step 3: the committed a=1 (offset 0) gave way to a=2 (offset 4), of the open transaction &#39;t&#39;. (waived: An open transaction takes part in compaction (findings/open-transaction-displaces-a-value.yaml).)
expect at step 5: the read gave offsets [], not [0]. (waived: An open transaction takes part in compaction (findings/open-transaction-displaces-a-value.yaml).)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="transactions/read-from-inside-an-abort" file="cases/transactions/read-from-inside-an-abort.yaml" time="0.809">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="transactions/retention-takes-the-first-half" file="cases/transactions/retention-takes-the-first-half.yaml" time="3.578">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="transactions/trimmed-while-open" file="cases/transactions/trimmed-while-open.yaml" time="0.652">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="trimming/beyond-the-end" file="cases/trimming/beyond-the-end.yaml" time="0.196">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="trimming/everything" file="cases/trimming/everything.yaml" time="0.451">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="trimming/exactly-to-the-offset" file="cases/trimming/exactly-to-the-offset.yaml" time="0.437">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="trimming/frees-many-segments-at-once" file="cases/trimming/frees-many-segments-at-once.yaml" time="0.258">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="trimming/frees-segments-under-compact" file="cases/trimming/frees-segments-under-compact.yaml" time="0.208">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="trimming/frees-whole-segments" file="cases/trimming/frees-whole-segments.yaml" time="0.529">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="trimming/inside-an-active-batch" file="cases/trimming/inside-an-active-batch.yaml" time="0.253">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="trimming/into-a-gap" file="cases/trimming/into-a-gap.yaml" time="0.537">
      <skipped message="waived: By design the cleaner spares only the last batch, which it treats as the active segment.">active-untouched at step 1: b=1 (offset 1) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
active-untouched at step 1: b=2 (offset 2) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="trimming/never-goes-back" file="cases/trimming/never-goes-back.yaml" time="0.341">
      <skipped message="waived: DeleteRecords below the start is refused (findings/deleting-below-the-start-is-refused.yaml).">expect at step 5: the step should succeed, but the log answered out-of-range: cannot delete records: Broker: Offset out of range (waived: DeleteRecords below the start is refused (findings/deleting-below-the-start-is-refused.yaml).)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="trimming/then-compaction" file="cases/trimming/then-compaction.yaml" time="5.331">
      <skipped message="waived: Compaction moves the start back (findings/compaction-brings-deleted-records-back.yaml).">offsets-preserved at step 3: the start offset moved back from 2 to 0. (waived: Compaction moves the start back (findings/compaction-brings-deleted-records-back.yaml).)
no-resurrection at step 3: a=1 (offset 0) is readable again, after a read had found it gone. (waived: Compaction moves the start back (findings/compaction-brings-deleted-records-back.yaml).)
no-resurrection at step 3: b=1 (offset 1) is readable again, after a read had found it gone. (waived: Compaction moves the start back (findings/compaction-brings-deleted-records-back.yaml).)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="trimming/then-retention" file="cases/trimming/then-retention.yaml" time="4.294">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="trimming/under-an-empty-policy" file="cases/trimming/under-an-empty-policy.yaml" time="0.447">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="values/binary-through-a-rewrite" file="cases/values/binary-through-a-rewrite.yaml" time="0.172">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="values/empty-and-null-alternate" file="cases/values/empty-and-null-alternate.yaml" time="0.166">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="values/empty-is-not-a-tombstone" file="cases/values/empty-is-not-a-tombstone.yaml" time="1.648">
      <skipped message="waived: By design the cleaner spares only the last batch, which it treats as the active segment.">active-untouched at step 1: a=1 (offset 0) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)
active-untouched at step 1: b=1 (offset 2) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: By design the cleaner spares only the last batch, which it treats as the active segment.)</skipped>
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="values/length-boundaries" file="cases/values/length-boundaries.yaml" time="0.202">
    </testcase>
    <testcase classname="kfake 0.0.0-20260918054303-01f206a7e32c" name="values/look-like-null" file="cases/values/look-like-null.yaml" time="1.680">
    </testcase>
  </testsuite>
  <testsuite name="klevdb 0.12.1" tests="376" failures="0" errors="0" time="19.289" skipped="307">
    <testcase classname="klevdb 0.12.1" name="active/beside-dirty-segments" file="cases/active/beside-dirty-segments.yaml" time="0.051">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">exact at step 6: the read gave offsets [7, 8], not [3, 4, 5, 6, 7, 8].
reads-consistent at step 5: a read from offset 0 is not out of range, though the start is 7. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="active/duplicates-stay" file="cases/active/duplicates-stay.yaml" time="0.032">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">exact at step 5: segments begin at [3], not [0].
exact at step 5: the read gave offsets [3, 4], not [0, 1, 2, 3, 4].
reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 3. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="active/long-active-segment" file="cases/active/long-active-segment.yaml" time="0.045">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">exact at step 3: segments begin at [98], not [0].
exact at step 3: offsets [0, 1, 50, 97] should be present, and are not.
reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 98. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="active/old-tombstone-stays" file="cases/active/old-tombstone-stays.yaml" time="0.038">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">exact at step 5: the read gave offsets [], not [0, 1, 2].
reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 1. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="active/overdue-stays" file="cases/active/overdue-stays.yaml" time="0.004">
      <skipped message="the log has no setting like max.compaction.lag.ms">the log has no setting like max.compaction.lag.ms</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="active/pass-stops-at-the-base" file="cases/active/pass-stops-at-the-base.yaml" time="0.091">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too. Compaction is documented to reach every message before its cut-off time. No segment is spared.">exact at step 5: segments begin at [4], not [0, 3].
exact at step 5: the read gave offsets [4, 6], not [2, 3, 4, 5, 6].
reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 2. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)
active-untouched at step 4: a=4 (offset 5) is gone, though it is in the active segment, which begins at offset 4. A reader that keeps up can miss it. (waived: Compaction is documented to reach every message before its cut-off time. No segment is spared.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="active/rolled-by-size" file="cases/active/rolled-by-size.yaml" time="0.024">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">exact at step 3: segments begin at [4], not [0, 3].
exact at step 3: the read gave offsets [4], not [2, 3, 4].
reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 4. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="batches/duplicates-inside" file="cases/batches/duplicates-inside.yaml" time="0.067">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 3. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="batches/long-batch" file="cases/batches/long-batch.yaml" time="0.042">
    </testcase>
    <testcase classname="klevdb 0.12.1" name="batches/loses-everything" file="cases/batches/loses-everything.yaml" time="0.059">
    </testcase>
    <testcase classname="klevdb 0.12.1" name="batches/loses-first" file="cases/batches/loses-first.yaml" time="0.045">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">exact at step 5: segments hold [178, 16] bytes, not [149, 0].
reads-consistent at step 3: a read from offset 0 is not out of range, though the start is 1. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="batches/loses-last" file="cases/batches/loses-last.yaml" time="0.041">
    </testcase>
    <testcase classname="klevdb 0.12.1" name="batches/loses-middle" file="cases/batches/loses-middle.yaml" time="0.051">
    </testcase>
    <testcase classname="klevdb 0.12.1" name="batches/shrinks-pass-by-pass" file="cases/batches/shrinks-pass-by-pass.yaml" time="0.190">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">reads-consistent at step 5: a read from offset 0 is not out of range, though the start is 2. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="batches/tombstone-expires-beside-values" file="cases/batches/tombstone-expires-beside-values.yaml" time="0.050">
      <system-out>exact at step 3: segments hold [177, 16] bytes, not [96, 0].
exact at step 7: segments hold [124, 16] bytes, not [85, 0].</system-out>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="bounded-map/fills-inside-a-batch" file="cases/bounded-map/fills-inside-a-batch.yaml" time="0.003">
      <skipped message="the log has no setting like min.cleanable.dirty.ratio">the log has no setting like min.cleanable.dirty.ratio</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="bounded-map/later-segments-wait" file="cases/bounded-map/later-segments-wait.yaml" time="0.000">
      <skipped message="the log has no setting like min.cleanable.dirty.ratio">the log has no setting like min.cleanable.dirty.ratio</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="bounded-map/split-segment-counts-twice" file="cases/bounded-map/split-segment-counts-twice.yaml" time="0.000">
      <skipped message="the log has no setting like retcon.dedupe.keys">the log has no setting like retcon.dedupe.keys</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="bounded-map/stops-at-a-repeated-key" file="cases/bounded-map/stops-at-a-repeated-key.yaml" time="0.000">
      <skipped message="the log has no setting like min.cleanable.dirty.ratio">the log has no setting like min.cleanable.dirty.ratio</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="bounded-map/tombstone-beyond-the-map-stays" file="cases/bounded-map/tombstone-beyond-the-map-stays.yaml" time="0.004">
      <skipped message="the log has no setting like min.cleanable.dirty.ratio">the log has no setting like min.cleanable.dirty.ratio</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="bugs/automq-304-latest-values-lost" file="cases/bugs/automq-304-latest-values-lost.yaml" time="0.212">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">exact at step 6: segments begin at [20, 21, 28, 40, 42, 49, 56, 60], not [0, 21, 24, 27, 39, 42, 45, 48, 51, 54, 57, 60].
reads-consistent at step 4: a read from offset 0 is not out of range, though the start is 20. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="bugs/kafka-13727-abort-beyond-the-map" file="cases/bugs/kafka-13727-abort-beyond-the-map.yaml" time="0.000">
      <skipped message="needs transactions">needs transactions</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="bugs/kafka-14055-key-like-a-marker" file="cases/bugs/kafka-14055-key-like-a-marker.yaml" time="0.000">
      <skipped message="needs transactions">needs transactions</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="bugs/kafka-17076-end-offset-lost" file="cases/bugs/kafka-17076-end-offset-lost.yaml" time="0.141">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 1. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="bugs/kafka-3802-restart-resets-age" file="cases/bugs/kafka-3802-restart-resets-age.yaml" time="0.069">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">reads-consistent at step 10: a read from offset 0 is not out of range, though the start is 1. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="bugs/kafka-3894-more-keys-than-the-map" file="cases/bugs/kafka-3894-more-keys-than-the-map.yaml" time="0.003">
      <skipped message="the log has no setting like min.cleanable.dirty.ratio">the log has no setting like min.cleanable.dirty.ratio</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="bugs/kafka-4099-roll-on-every-append" file="cases/bugs/kafka-4099-roll-on-every-append.yaml" time="0.000">
      <skipped message="the log has no setting like segment.ms">the log has no setting like segment.ms</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="bugs/kafka-7385-only-empty-batches" file="cases/bugs/kafka-7385-only-empty-batches.yaml" time="0.000">
      <skipped message="needs transactions">needs transactions</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="bugs/kafka-8351-marker-dropped-before-its-data" file="cases/bugs/kafka-8351-marker-dropped-before-its-data.yaml" time="0.000">
      <skipped message="needs transactions">needs transactions</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="bugs/kafka-8522-tombstone-never-expires" file="cases/bugs/kafka-8522-tombstone-never-expires.yaml" time="0.004">
      <skipped message="the log has no setting like min.cleanable.dirty.ratio">the log has no setting like min.cleanable.dirty.ratio</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="bugs/kfake-backdated-batch-erases-fresh-data" file="cases/bugs/kfake-backdated-batch-erases-fresh-data.yaml" time="0.065">
    </testcase>
    <testcase classname="klevdb 0.12.1" name="bugs/kfake-keyless-acknowledged" file="cases/bugs/kfake-keyless-acknowledged.yaml" time="0.066">
      <skipped message="waived: A log has no cleanup policy, so Publish cannot know that it will be compacted.">expect at step 1: the step should be refused as invalid-record, but the log accepted it. (waived: A log has no cleanup policy, so Publish cannot know that it will be compacted.)
keyless-rejected at step 1: ∅=v has no key, and was acknowledged at offset 0 though cleanup.policy includes compact. (waived: A log has no cleanup policy, so Publish cannot know that it will be compacted.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="bugs/kfake-minimum-lag-ignored" file="cases/bugs/kfake-minimum-lag-ignored.yaml" time="0.025">
    </testcase>
    <testcase classname="klevdb 0.12.1" name="bugs/kfake-open-transaction-displaces" file="cases/bugs/kfake-open-transaction-displaces.yaml" time="0.000">
      <skipped message="needs transactions">needs transactions</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="bugs/kfake-retention-on-a-compacted-log" file="cases/bugs/kfake-retention-on-a-compacted-log.yaml" time="0.034">
    </testcase>
    <testcase classname="klevdb 0.12.1" name="bugs/kfake-rewritten-batch-expires-early" file="cases/bugs/kfake-rewritten-batch-expires-early.yaml" time="0.038">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 1. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="bugs/kfake-value-and-tombstone-go-together" file="cases/bugs/kfake-value-and-tombstone-go-together.yaml" time="0.073">
      <skipped message="waived: CompactDeletes is documented to go by a tombstone&#39;s own time, so it can go in the same pass as its value. Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">tombstone-visible at step 2: the tombstone for k (offset 1) went in the same step as its value (offset 0). A reader that saw the value may never learn of the delete. It had to stay for 1h (delete.retention.ms). (waived: CompactDeletes is documented to go by a tombstone&#39;s own time, so it can go in the same pass as its value.)
reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 2. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)
expect at step 3: the read gave offsets [2], not [1, 2]. (waived: CompactDeletes is documented to go by a tombstone&#39;s own time, so it can go in the same pass as its value.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="bugs/klevdb-empty-value-purged" file="cases/bugs/klevdb-empty-value-purged.yaml" time="0.068">
      <skipped message="waived: An empty value is read as null, and compacted as a delete (findings/empty-value-is-purged.yaml).">records-intact at step 1: k=&#34;&#34; (offset 0) is read with the value ∅, but it was appended with &#34;&#34;. (waived: An empty value is read as null, and compacted as a delete (findings/empty-value-is-purged.yaml).)
latest-survives at step 4: k=&#34;&#34; (offset 0) is gone, though it is the latest committed value of its key and no retention limit or delete-records reached it. (waived: An empty value is read as null, and compacted as a delete (findings/empty-value-is-purged.yaml).)
retention-respected at step 4: k=&#34;&#34; (offset 0) is gone, though cleanup.policy does not include delete. (waived: An empty value is read as null, and compacted as a delete (findings/empty-value-is-purged.yaml).)
reads-consistent at step 4: a read from offset 0 is not out of range, though the start is 1. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)
expect at step 5: a replay ends with no k instead of k=&#34;&#34;. (waived: An empty value is read as null, and compacted as a delete (findings/empty-value-is-purged.yaml).)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="bugs/klevdb-future-record-holds-tombstones" file="cases/bugs/klevdb-future-record-holds-tombstones.yaml" time="0.038">
      <skipped message="waived: The search for deletes stops at the first later time (findings/later-time-hides-older-deletes.yaml).">tombstone-expires at step 4: the tombstone b=∅ (offset 1) is still there 5m after a settle at which it was cleanable. It had to go after 1m (delete.retention.ms). (waived: The search for deletes stops at the first later time (findings/later-time-hides-older-deletes.yaml).)
expect at step 5: the read gave offsets [0, 1], not [0]. (waived: The search for deletes stops at the first later time (findings/later-time-hides-older-deletes.yaml).)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="bugs/klevdb-keyless-displaces-the-empty-key" file="cases/bugs/klevdb-keyless-displaces-the-empty-key.yaml" time="0.051">
      <skipped message="waived: The empty key is read as no key, and compacted with it (findings/keyless-message-displaces-the-empty-key.yaml).">records-intact at step 1: &#34;&#34;=kept (offset 0) is read with the key ∅, but it was appended with &#34;&#34;. (waived: The empty key is read as no key, and compacted with it (findings/keyless-message-displaces-the-empty-key.yaml).)
expect at step 2: the step should be refused as invalid-record, but the log accepted it. (waived: A log has no cleanup policy, so Publish cannot know that it will be compacted.)
keyless-rejected at step 2: ∅=other has no key, and was acknowledged at offset 1 though cleanup.policy includes compact. (waived: A log has no cleanup policy, so Publish cannot know that it will be compacted.)
latest-survives at step 4: &#34;&#34;=kept (offset 0) is gone, though it is the latest committed value of its key and no retention limit or delete-records reached it. (waived: The empty key is read as no key, and compacted with it (findings/keyless-message-displaces-the-empty-key.yaml).)
retention-respected at step 4: &#34;&#34;=kept (offset 0) is gone, though cleanup.policy does not include delete. (waived: The empty key is read as no key, and compacted with it (findings/keyless-message-displaces-the-empty-key.yaml).)
reads-consistent at step 4: a read from offset 0 is not out of range, though the start is 1. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="bugs/liftbridge-active-segment-deleted" file="cases/bugs/liftbridge-active-segment-deleted.yaml" time="0.032">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">exact at step 5: the read gave offsets [2], not [0, 1, 2].
reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 2. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="bugs/liftbridge-age-from-the-last-record" file="cases/bugs/liftbridge-age-from-the-last-record.yaml" time="0.032">
    </testcase>
    <testcase classname="klevdb 0.12.1" name="bugs/liftbridge-keyless-displaces-the-empty-key" file="cases/bugs/liftbridge-keyless-displaces-the-empty-key.yaml" time="0.040">
      <skipped message="waived: The empty key is read as no key, and compacted with it (findings/keyless-message-displaces-the-empty-key.yaml).">exact at step 5: the read gave offsets [1, 2], not [0, 2].
records-intact at step 1: &#34;&#34;=kept (offset 0) is read with the key ∅, but it was appended with &#34;&#34;. (waived: The empty key is read as no key, and compacted with it (findings/keyless-message-displaces-the-empty-key.yaml).)
latest-survives at step 3: &#34;&#34;=kept (offset 0) is gone, though it is the latest committed value of its key and no retention limit or delete-records reached it. (waived: The empty key is read as no key, and compacted with it (findings/keyless-message-displaces-the-empty-key.yaml).)
retention-respected at step 3: &#34;&#34;=kept (offset 0) is gone, though cleanup.policy does not include delete. (waived: The empty key is read as no key, and compacted with it (findings/keyless-message-displaces-the-empty-key.yaml).)
reads-consistent at step 3: a read from offset 0 is not out of range, though the start is 1. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)
expect at step 4: a replay ends with no &#34;&#34; instead of &#34;&#34;=kept. (waived: The empty key is read as no key, and compacted with it (findings/keyless-message-displaces-the-empty-key.yaml).)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="bugs/liftbridge-null-header-value" file="cases/bugs/liftbridge-null-header-value.yaml" time="0.000">
      <skipped message="needs headers">needs headers</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="bugs/nats-4445-tightened-limit" file="cases/bugs/nats-4445-tightened-limit.yaml" time="0.112">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">exact at step 6: the start offset is 9, not 8.
exact at step 6: the read gave offsets [9], not [8, 9].
reads-consistent at step 5: a read from offset 0 is not out of range, though the start is 9. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="bugs/nats-8505-deleted-value-returns" file="cases/bugs/nats-8505-deleted-value-returns.yaml" time="0.106">
    </testcase>
    <testcase classname="klevdb 0.12.1" name="bugs/pulsar-25817-tombstone-outside-a-batch" file="cases/bugs/pulsar-25817-tombstone-outside-a-batch.yaml" time="0.065">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">reads-consistent at step 3: a read from offset 0 is not out of range, though the start is 1. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="bugs/redpanda-11922-client-time-holds-retention" file="cases/bugs/redpanda-11922-client-time-holds-retention.yaml" time="0.003">
      <skipped message="the log has no setting like message.timestamp.type">the log has no setting like message.timestamp.type</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="bugs/redpanda-13609-trailing-marker" file="cases/bugs/redpanda-13609-trailing-marker.yaml" time="0.000">
      <skipped message="needs transactions">needs transactions</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="bugs/tansu-default-retention" file="cases/bugs/tansu-default-retention.yaml" time="0.031">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 1. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="classics/interview-exercise" file="cases/classics/interview-exercise.yaml" time="0.065">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">exact at step 6: the read gave offsets [3, 4], not [2, 3, 4].
exact at step 10: the read gave offsets [4], not [2, 4].
reads-consistent at step 4: a read from offset 0 is not out of range, though the start is 3. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="classics/interview-exercise-idle" file="cases/classics/interview-exercise-idle.yaml" time="0.041">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">exact at step 9: the read gave offsets [4], not [2, 3, 4].
reads-consistent at step 4: a read from offset 0 is not out of range, though the start is 3. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="classics/interview-exercise-settled" file="cases/classics/interview-exercise-settled.yaml" time="0.070">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 3. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="classics/interview-exercise-to-the-millisecond" file="cases/classics/interview-exercise-to-the-millisecond.yaml" time="0.069">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">exact at step 8: the read gave offsets [3, 4], not [2, 3, 4].
exact at step 12: the read gave offsets [4], not [2, 4].
reads-consistent at step 4: a read from offset 0 is not out of range, though the start is 3. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="classics/toy-six-record" file="cases/classics/toy-six-record.yaml" time="0.068">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">exact at step 6: the read gave offsets [2, 4, 5], not [1, 2, 4, 5].
exact at step 10: the read gave offsets [2, 5], not [1, 2, 5].
reads-consistent at step 4: a read from offset 0 is not out of range, though the start is 2. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="classics/toy-six-record-idle" file="cases/classics/toy-six-record-idle.yaml" time="0.091">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">exact at step 8: the read gave offsets [2, 5], not [1, 2, 4, 5].
reads-consistent at step 4: a read from offset 0 is not out of range, though the start is 2. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="compaction/across-segments" file="cases/compaction/across-segments.yaml" time="0.046">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">exact at step 2: segments begin at [0, 3], not [0, 2, 4].
exact at step 5: segments begin at [1, 3, 6], not [0, 4, 6].
reads-consistent at step 3: a read from offset 0 is not out of range, though the start is 1. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="compaction/empty-log" file="cases/compaction/empty-log.yaml" time="0.030">
    </testcase>
    <testcase classname="klevdb 0.12.1" name="compaction/equal-values" file="cases/compaction/equal-values.yaml" time="0.041">
    </testcase>
    <testcase classname="klevdb 0.12.1" name="compaction/hot-key" file="cases/compaction/hot-key.yaml" time="0.113">
    </testcase>
    <testcase classname="klevdb 0.12.1" name="compaction/incremental-passes" file="cases/compaction/incremental-passes.yaml" time="0.004">
      <skipped message="the log has no setting like min.cleanable.dirty.ratio">the log has no setting like min.cleanable.dirty.ratio</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="compaction/large-values" file="cases/compaction/large-values.yaml" time="0.151">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 1. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="compaction/last-write-wins" file="cases/compaction/last-write-wins.yaml" time="0.075">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">exact at step 4: the start offset is 3, not 0.
exact at step 4: segments begin at [3, 5], not [0, 5].
reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 3. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="compaction/many-keys" file="cases/compaction/many-keys.yaml" time="0.300">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">reads-consistent at step 4: a read from offset 0 is not out of range, though the start is 2. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="compaction/nothing-to-remove" file="cases/compaction/nothing-to-remove.yaml" time="0.049">
      <system-out>exact at step 7: segments begin at [0, 1, 4], not [0, 4].</system-out>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="compaction/order-is-not-key-order" file="cases/compaction/order-is-not-key-order.yaml" time="0.077">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 3. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="compaction/successor-still-active" file="cases/compaction/successor-still-active.yaml" time="0.104">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">exact at step 6: the read gave offsets [2, 3], not [0, 2, 3].
reads-consistent at step 4: a read from offset 0 is not out of range, though the start is 2. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="compaction/untouched-keys-outlive-passes" file="cases/compaction/untouched-keys-outlive-passes.yaml" time="0.141">
      <system-out>exact at step 8: segments begin at [0, 4, 5, 6], not [0, 6].</system-out>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="compaction/update-reaches-cleaned-part" file="cases/compaction/update-reaches-cleaned-part.yaml" time="0.102">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">reads-consistent at step 7: a read from offset 0 is not out of range, though the start is 3. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="compaction/years-old-value" file="cases/compaction/years-old-value.yaml" time="0.056">
    </testcase>
    <testcase classname="klevdb 0.12.1" name="headers/are-not-part-of-the-key" file="cases/headers/are-not-part-of-the-key.yaml" time="0.000">
      <skipped message="needs headers">needs headers</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="headers/many-survive-a-rewrite" file="cases/headers/many-survive-a-rewrite.yaml" time="0.000">
      <skipped message="needs headers">needs headers</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="headers/repeated-null-and-empty" file="cases/headers/repeated-null-and-empty.yaml" time="0.000">
      <skipped message="needs headers">needs headers</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="headers/through-a-rewrite" file="cases/headers/through-a-rewrite.yaml" time="0.000">
      <skipped message="needs headers">needs headers</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="keyless/accepted-under-delete" file="cases/keyless/accepted-under-delete.yaml" time="0.059">
      <skipped message="waived: The empty key is read as no key, and compacted with it (findings/keyless-message-displaces-the-empty-key.yaml).">records-intact at step 1: &#34;&#34;=2 (offset 1) is read with the key ∅, but it was appended with &#34;&#34;. (waived: The empty key is read as no key, and compacted with it (findings/keyless-message-displaces-the-empty-key.yaml).)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="keyless/policy-switched" file="cases/keyless/policy-switched.yaml" time="0.098">
      <skipped message="waived: A log has no cleanup policy, so Publish cannot know that it will be compacted. Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">expect at step 3: the step should be refused as invalid-record, but the log accepted it. (waived: A log has no cleanup policy, so Publish cannot know that it will be compacted.)
keyless-rejected at step 3: ∅=2 has no key, and was acknowledged at offset 2 though cleanup.policy includes compact. (waived: A log has no cleanup policy, so Publish cannot know that it will be compacted.)
reads-consistent at step 4: a read from offset 0 is not out of range, though the start is 1. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="keyless/refused" file="cases/keyless/refused.yaml" time="0.037">
      <skipped message="waived: An empty value is read as null, and compacted as a delete (findings/empty-value-is-purged.yaml).">expect at step 1: the step should be refused as invalid-record, but the log accepted it. (waived: A log has no cleanup policy, so Publish cannot know that it will be compacted.)
keyless-rejected at step 1: ∅=1 has no key, and was acknowledged at offset 0 though cleanup.policy includes compact. (waived: A log has no cleanup policy, so Publish cannot know that it will be compacted.)
records-intact at step 3: ∅=&#34;&#34; (offset 3) is read with the value ∅, but it was appended with &#34;&#34;. (waived: An empty value is read as null, and compacted as a delete (findings/empty-value-is-purged.yaml).)
keyless-rejected at step 3: ∅=2 has no key, and was acknowledged at offset 2 though cleanup.policy includes compact. (waived: A log has no cleanup policy, so Publish cannot know that it will be compacted.)
keyless-rejected at step 3: ∅=&#34;&#34; has no key, and was acknowledged at offset 3 though cleanup.policy includes compact. (waived: A log has no cleanup policy, so Publish cannot know that it will be compacted.)
keyless-rejected at step 3: ∅=∅ has no key, and was acknowledged at offset 4 though cleanup.policy includes compact. (waived: A log has no cleanup policy, so Publish cannot know that it will be compacted.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="keyless/refused-in-a-transaction" file="cases/keyless/refused-in-a-transaction.yaml" time="0.000">
      <skipped message="needs transactions">needs transactions</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="keyless/refused-under-both-policies" file="cases/keyless/refused-under-both-policies.yaml" time="0.020">
      <skipped message="waived: A log has no cleanup policy, so Publish cannot know that it will be compacted.">expect at step 1: the step should be refused as invalid-record, but the log accepted it. (waived: A log has no cleanup policy, so Publish cannot know that it will be compacted.)
keyless-rejected at step 1: ∅=1 has no key, and was acknowledged at offset 1 though cleanup.policy includes compact. (waived: A log has no cleanup policy, so Publish cannot know that it will be compacted.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="keyless/whole-batch-refused" file="cases/keyless/whole-batch-refused.yaml" time="0.082">
      <skipped message="waived: A log has no cleanup policy, so Publish cannot know that it will be compacted. Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">expect at step 2: the step should be refused as invalid-record, but the log accepted it. (waived: A log has no cleanup policy, so Publish cannot know that it will be compacted.)
keyless-rejected at step 2: ∅=1 has no key, and was acknowledged at offset 1 though cleanup.policy includes compact. (waived: A log has no cleanup policy, so Publish cannot know that it will be compacted.)
keyless-rejected at step 3: ∅=2 has no key, and was acknowledged at offset 5 though cleanup.policy includes compact. (waived: A log has no cleanup policy, so Publish cannot know that it will be compacted.)
keyless-rejected at step 4: ∅=3 has no key, and was acknowledged at offset 9 though cleanup.policy includes compact. (waived: A log has no cleanup policy, so Publish cannot know that it will be compacted.)
reads-consistent at step 6: a read from offset 0 is not out of range, though the start is 7. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="keys/case-and-space" file="cases/keys/case-and-space.yaml" time="0.045">
      <skipped message="waived: The empty key is read as no key, and compacted with it (findings/keyless-message-displaces-the-empty-key.yaml).">records-intact at step 1: &#34;&#34;=9 (offset 8) is read with the key ∅, but it was appended with &#34;&#34;. (waived: The empty key is read as no key, and compacted with it (findings/keyless-message-displaces-the-empty-key.yaml).)
reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 1. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="keys/differ-in-the-middle" file="cases/keys/differ-in-the-middle.yaml" time="0.047">
    </testcase>
    <testcase classname="klevdb 0.12.1" name="keys/empty-key" file="cases/keys/empty-key.yaml" time="0.065">
      <skipped message="waived: The empty key is read as no key, and compacted with it (findings/keyless-message-displaces-the-empty-key.yaml).">records-intact at step 1: &#34;&#34;=1 (offset 0) is read with the key ∅, but it was appended with &#34;&#34;. (waived: The empty key is read as no key, and compacted with it (findings/keyless-message-displaces-the-empty-key.yaml).)
records-intact at step 1: &#34;&#34;=2 (offset 2) is read with the key ∅, but it was appended with &#34;&#34;. (waived: The empty key is read as no key, and compacted with it (findings/keyless-message-displaces-the-empty-key.yaml).)
reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 1. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)
expect at step 3: a replay ends with no &#34;&#34; instead of &#34;&#34;=2. (waived: The empty key is read as no key, and compacted with it (findings/keyless-message-displaces-the-empty-key.yaml).)
records-intact at step 4: &#34;&#34;=∅ (offset 3) is read with the key ∅, but it was appended with &#34;&#34;. (waived: The empty key is read as no key, and compacted with it (findings/keyless-message-displaces-the-empty-key.yaml).)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="keys/hash-collisions" file="cases/keys/hash-collisions.yaml" time="0.091">
    </testcase>
    <testcase classname="klevdb 0.12.1" name="keys/long" file="cases/keys/long.yaml" time="0.058">
    </testcase>
    <testcase classname="klevdb 0.12.1" name="keys/longer-than-16-bits" file="cases/keys/longer-than-16-bits.yaml" time="0.061">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 1. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="keys/look-like-numbers" file="cases/keys/look-like-numbers.yaml" time="0.048">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 1. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="keys/not-text" file="cases/keys/not-text.yaml" time="0.054">
    </testcase>
    <testcase classname="klevdb 0.12.1" name="keys/prefixes" file="cases/keys/prefixes.yaml" time="0.061">
    </testcase>
    <testcase classname="klevdb 0.12.1" name="keys/unicode-look-alikes" file="cases/keys/unicode-look-alikes.yaml" time="0.053">
    </testcase>
    <testcase classname="klevdb 0.12.1" name="keys/zero-bytes" file="cases/keys/zero-bytes.yaml" time="0.048">
      <skipped message="waived: The empty key is read as no key, and compacted with it (findings/keyless-message-displaces-the-empty-key.yaml).">records-intact at step 1: &#34;&#34;=8 (offset 7) is read with the key ∅, but it was appended with &#34;&#34;. (waived: The empty key is read as no key, and compacted with it (findings/keyless-message-displaces-the-empty-key.yaml).)
reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 1. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="lag/backdated-within-a-long-lag" file="cases/lag/backdated-within-a-long-lag.yaml" time="0.034">
    </testcase>
    <testcase classname="klevdb 0.12.1" name="lag/counts-from-the-timestamp" file="cases/lag/counts-from-the-timestamp.yaml" time="0.026">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 1. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="lag/does-not-hold-retention" file="cases/lag/does-not-hold-retention.yaml" time="0.042">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">reads-consistent at step 4: a read from offset 0 is not out of range, though the start is 2. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="lag/emptied-segment-ages-from-its-last-write" file="cases/lag/emptied-segment-ages-from-its-last-write.yaml" time="0.090">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">exact at step 5: the read gave offsets [1, 3], not [1, 2, 3].
reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 1. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="lag/future-timestamp" file="cases/lag/future-timestamp.yaml" time="0.064">
    </testcase>
    <testcase classname="klevdb 0.12.1" name="lag/old-segment-then-young" file="cases/lag/old-segment-then-young.yaml" time="0.077">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">exact at step 7: segments begin at [1, 3, 6], not [0, 3, 6].
reads-consistent at step 5: a read from offset 0 is not out of range, though the start is 1. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="lag/one-millisecond" file="cases/lag/one-millisecond.yaml" time="0.057">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">reads-consistent at step 5: a read from offset 0 is not out of range, though the start is 1. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="lag/outlasts-a-tombstones-stay" file="cases/lag/outlasts-a-tombstones-stay.yaml" time="0.036">
    </testcase>
    <testcase classname="klevdb 0.12.1" name="lag/overdue-but-young" file="cases/lag/overdue-but-young.yaml" time="0.002">
      <skipped message="the log has no setting like max.compaction.lag.ms">the log has no setting like max.compaction.lag.ms</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="lag/past-32-bits" file="cases/lag/past-32-bits.yaml" time="0.052">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">reads-consistent at step 6: a read from offset 0 is not out of range, though the start is 1. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="lag/protects-then-releases" file="cases/lag/protects-then-releases.yaml" time="0.077">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">reads-consistent at step 7: a read from offset 0 is not out of range, though the start is 1. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="lag/to-the-millisecond" file="cases/lag/to-the-millisecond.yaml" time="0.094">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">reads-consistent at step 6: a read from offset 0 is not out of range, though the start is 1. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="lag/young-record-in-an-old-segment" file="cases/lag/young-record-in-an-old-segment.yaml" time="0.053">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">exact at step 6: the read gave offsets [1, 2, 3], not [0, 1, 2, 3].
reads-consistent at step 4: a read from offset 0 is not out of range, though the start is 1. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="lag/young-record-in-the-middle" file="cases/lag/young-record-in-the-middle.yaml" time="0.027">
    </testcase>
    <testcase classname="klevdb 0.12.1" name="lag/young-segment-then-old" file="cases/lag/young-segment-then-old.yaml" time="0.045">
    </testcase>
    <testcase classname="klevdb 0.12.1" name="lag/zero-protects-nothing" file="cases/lag/zero-protects-nothing.yaml" time="0.033">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 1. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="lifecycles/a-hundred-daily-passes" file="cases/lifecycles/a-hundred-daily-passes.yaml" time="2.219">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">reads-consistent at step 1: a read from offset 0 is not out of range, though the start is 197. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="lifecycles/compaction" file="cases/lifecycles/compaction.yaml" time="0.121">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too. Compaction is documented to reach every message before its cut-off time. No segment is spared.">reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 2. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)
active-untouched at step 4: c=1 (offset 11) is gone, though it is in the active segment, which begins at offset 10. A reader that keeps up can miss it. (waived: Compaction is documented to reach every message before its cut-off time. No segment is spared.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="lifecycles/compaction-across-restarts" file="cases/lifecycles/compaction-across-restarts.yaml" time="0.000">
      <skipped message="needs headers">needs headers</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="lifecycles/compaction-after-retention" file="cases/lifecycles/compaction-after-retention.yaml" time="0.183">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too. CompactDeletes is documented to go by a tombstone&#39;s own time, so it can go in the same pass as its value.">reads-consistent at step 3: a read from offset 0 is not out of range, though the start is 2. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)
tombstone-visible at step 11: the tombstone for b (offset 14) went in the same step as its value (offset 11). A reader that saw the value may never learn of the delete. It had to stay for 1h (delete.retention.ms). (waived: CompactDeletes is documented to go by a tombstone&#39;s own time, so it can go in the same pass as its value.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="lifecycles/compaction-after-trimming" file="cases/lifecycles/compaction-after-trimming.yaml" time="0.000">
      <skipped message="needs headers">needs headers</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="lifecycles/compaction-in-transactions" file="cases/lifecycles/compaction-in-transactions.yaml" time="0.000">
      <skipped message="needs headers, transactions">needs headers, transactions</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="lifecycles/compaction-of-a-long-log" file="cases/lifecycles/compaction-of-a-long-log.yaml" time="0.382">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">reads-consistent at step 3: a read from offset 0 is not out of range, though the start is 200. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="lifecycles/compaction-of-odd-records" file="cases/lifecycles/compaction-of-odd-records.yaml" time="0.119">
      <skipped message="waived: An empty value is read as null, and compacted as a delete (findings/empty-value-is-purged.yaml). The empty key is read as no key, and compacted with it (findings/keyless-message-displaces-the-empty-key.yaml).">records-intact at step 1: &#34;&#34;=1 (offset 0) is read with the key ∅, but it was appended with &#34;&#34;. (waived: An empty value is read as null, and compacted as a delete (findings/empty-value-is-purged.yaml). The empty key is read as no key, and compacted with it (findings/keyless-message-displaces-the-empty-key.yaml).)
records-intact at step 1: empty=&#34;&#34; (offset 4) is read with the value ∅, but it was appended with &#34;&#34;. (waived: An empty value is read as null, and compacted as a delete (findings/empty-value-is-purged.yaml). The empty key is read as no key, and compacted with it (findings/keyless-message-displaces-the-empty-key.yaml).)
records-intact at step 1: &#34;&#34;=∅ (offset 5) is read with the key ∅, but it was appended with &#34;&#34;. (waived: An empty value is read as null, and compacted as a delete (findings/empty-value-is-purged.yaml). The empty key is read as no key, and compacted with it (findings/keyless-message-displaces-the-empty-key.yaml).)
records-intact at step 1: empty=&#34;&#34; (offset 9) is read with the value ∅, but it was appended with &#34;&#34;. (waived: An empty value is read as null, and compacted as a delete (findings/empty-value-is-purged.yaml). The empty key is read as no key, and compacted with it (findings/keyless-message-displaces-the-empty-key.yaml).)
reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 5. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)
records-intact at step 3: &#34;&#34;=1 (offset 10) is read with the key ∅, but it was appended with &#34;&#34;. (waived: An empty value is read as null, and compacted as a delete (findings/empty-value-is-purged.yaml). The empty key is read as no key, and compacted with it (findings/keyless-message-displaces-the-empty-key.yaml).)
records-intact at step 3: empty=&#34;&#34; (offset 14) is read with the value ∅, but it was appended with &#34;&#34;. (waived: An empty value is read as null, and compacted as a delete (findings/empty-value-is-purged.yaml). The empty key is read as no key, and compacted with it (findings/keyless-message-displaces-the-empty-key.yaml).)
records-intact at step 3: &#34;&#34;=∅ (offset 15) is read with the key ∅, but it was appended with &#34;&#34;. (waived: An empty value is read as null, and compacted as a delete (findings/empty-value-is-purged.yaml). The empty key is read as no key, and compacted with it (findings/keyless-message-displaces-the-empty-key.yaml).)
records-intact at step 3: empty=&#34;&#34; (offset 19) is read with the value ∅, but it was appended with &#34;&#34;. (waived: An empty value is read as null, and compacted as a delete (findings/empty-value-is-purged.yaml). The empty key is read as no key, and compacted with it (findings/keyless-message-displaces-the-empty-key.yaml).)
latest-survives at step 9: empty=&#34;&#34; (offset 19) is gone, though it is the latest committed value of its key and no retention limit or delete-records reached it. (waived: An empty value is read as null, and compacted as a delete (findings/empty-value-is-purged.yaml). The empty key is read as no key, and compacted with it (findings/keyless-message-displaces-the-empty-key.yaml).)
expect at step 10: the read gave offsets [18], not [18, 19]. (waived: An empty value is read as null, and compacted as a delete (findings/empty-value-is-purged.yaml). The empty key is read as no key, and compacted with it (findings/keyless-message-displaces-the-empty-key.yaml).)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="lifecycles/compaction-pass-after-pass" file="cases/lifecycles/compaction-pass-after-pass.yaml" time="0.004">
      <skipped message="the log has no setting like min.cleanable.dirty.ratio">the log has no setting like min.cleanable.dirty.ratio</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="lifecycles/compaction-under-log-append-time" file="cases/lifecycles/compaction-under-log-append-time.yaml" time="0.000">
      <skipped message="needs headers">needs headers</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="lifecycles/compaction-with-a-lag" file="cases/lifecycles/compaction-with-a-lag.yaml" time="0.000">
      <skipped message="needs headers">needs headers</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="lifecycles/compaction-with-odd-times" file="cases/lifecycles/compaction-with-odd-times.yaml" time="0.000">
      <skipped message="needs headers">needs headers</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="lifecycles/retention" file="cases/lifecycles/retention.yaml" time="0.108">
      <skipped message="waived: An empty value is read as null, and compacted as a delete (findings/empty-value-is-purged.yaml). The empty key is read as no key, and compacted with it (findings/keyless-message-displaces-the-empty-key.yaml).">exact at step 3: the start offset is 30, not 25.
exact at step 6: the start offset is 30, not 25.
records-intact at step 1: &#34;&#34;=1 (offset 0) is read with the key ∅, but it was appended with &#34;&#34;. (waived: An empty value is read as null, and compacted as a delete (findings/empty-value-is-purged.yaml). The empty key is read as no key, and compacted with it (findings/keyless-message-displaces-the-empty-key.yaml).)
records-intact at step 1: a=&#34;&#34; (offset 2) is read with the value ∅, but it was appended with &#34;&#34;. (waived: An empty value is read as null, and compacted as a delete (findings/empty-value-is-purged.yaml). The empty key is read as no key, and compacted with it (findings/keyless-message-displaces-the-empty-key.yaml).)
records-intact at step 1: &#34;&#34;=1 (offset 5) is read with the key ∅, but it was appended with &#34;&#34;. (waived: An empty value is read as null, and compacted as a delete (findings/empty-value-is-purged.yaml). The empty key is read as no key, and compacted with it (findings/keyless-message-displaces-the-empty-key.yaml).)
records-intact at step 1: a=&#34;&#34; (offset 7) is read with the value ∅, but it was appended with &#34;&#34;. (waived: An empty value is read as null, and compacted as a delete (findings/empty-value-is-purged.yaml). The empty key is read as no key, and compacted with it (findings/keyless-message-displaces-the-empty-key.yaml).)
records-intact at step 1: &#34;&#34;=1 (offset 10) is read with the key ∅, but it was appended with &#34;&#34;. The same goes for 11 more. (waived: An empty value is read as null, and compacted as a delete (findings/empty-value-is-purged.yaml). The empty key is read as no key, and compacted with it (findings/keyless-message-displaces-the-empty-key.yaml).)
reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 30. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="lifecycles/retention-after-trimming" file="cases/lifecycles/retention-after-trimming.yaml" time="0.149">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">exact at step 4: the start offset is 12, not 10.
reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 3. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="lifecycles/retention-of-transactions" file="cases/lifecycles/retention-of-transactions.yaml" time="0.000">
      <skipped message="needs headers, transactions">needs headers, transactions</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="lifecycles/retention-under-log-append-time" file="cases/lifecycles/retention-under-log-append-time.yaml" time="0.003">
      <skipped message="the log has no setting like message.timestamp.type">the log has no setting like message.timestamp.type</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="limits/batch-size-to-the-byte" file="cases/limits/batch-size-to-the-byte.yaml" time="0.002">
      <skipped message="the log has no setting like max.message.bytes">the log has no setting like max.message.bytes</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="limits/future-timestamp-to-the-millisecond" file="cases/limits/future-timestamp-to-the-millisecond.yaml" time="0.000">
      <skipped message="the log has no setting like message.timestamp.after.max.ms">the log has no setting like message.timestamp.after.max.ms</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="limits/larger-than-a-segment" file="cases/limits/larger-than-a-segment.yaml" time="0.006">
      <system-out>exact at step 2: the step should be refused as invalid-record, but the log accepted it.</system-out>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="limits/past-timestamp-to-the-millisecond" file="cases/limits/past-timestamp-to-the-millisecond.yaml" time="0.003">
      <skipped message="the log has no setting like message.timestamp.before.max.ms">the log has no setting like message.timestamp.before.max.ms</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="limits/refused-batch-displaces-nothing" file="cases/limits/refused-batch-displaces-nothing.yaml" time="0.000">
      <skipped message="the log has no setting like max.message.bytes">the log has no setting like max.message.bytes</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="merging/by-size-before-cleaning" file="cases/merging/by-size-before-cleaning.yaml" time="0.042">
      <system-out>exact at step 4: segments begin at [0, 7, 8], not [0, 2, 4, 6, 8].
exact at step 7: segments begin at [0, 7, 8], not [0, 8].</system-out>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="merging/exact-fit" file="cases/merging/exact-fit.yaml" time="0.058">
      <system-out>exact at step 9: segments begin at [0, 2, 4, 5], not [0, 4, 5].</system-out>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="merging/last-batch-leaves-a-header" file="cases/merging/last-batch-leaves-a-header.yaml" time="0.053">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">exact at step 3: segments begin at [1], not [0, 1].
exact at step 3: segments hold [16] bytes, not [61, 0].
exact at step 7: segments begin at [1, 3], not [0, 1, 3].
exact at step 9: segments begin at [1, 3], not [0, 3].
reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 1. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="merging/limited-by-the-offset-index" file="cases/merging/limited-by-the-offset-index.yaml" time="0.005">
      <skipped message="the log has no setting like index.interval.bytes">the log has no setting like index.interval.bytes</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="merging/limited-by-the-time-index" file="cases/merging/limited-by-the-time-index.yaml" time="0.001">
      <skipped message="the log has no setting like segment.index.bytes">the log has no setting like segment.index.bytes</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="merging/one-byte-over" file="cases/merging/one-byte-over.yaml" time="0.059">
      <system-out>exact at step 9: segments begin at [0, 2, 4, 5], not [0, 2, 5].</system-out>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="merging/stamped-tombstone-grows" file="cases/merging/stamped-tombstone-grows.yaml" time="0.030">
      <system-out>exact at step 7: segments hold [69, 70, 16] bytes, not [72, 70, 0].</system-out>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="myths/any-old-segment-goes" file="cases/myths/any-old-segment-goes.yaml" time="0.042">
    </testcase>
    <testcase classname="klevdb 0.12.1" name="myths/both-policies-bound-age" file="cases/myths/both-policies-bound-age.yaml" time="0.004">
      <skipped message="the log has no setting like min.cleanable.dirty.ratio">the log has no setting like min.cleanable.dirty.ratio</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="myths/compact-obeys-retention" file="cases/myths/compact-obeys-retention.yaml" time="0.032">
    </testcase>
    <testcase classname="klevdb 0.12.1" name="myths/compacted-log-takes-keyless" file="cases/myths/compacted-log-takes-keyless.yaml" time="0.018">
      <skipped message="waived: A log has no cleanup policy, so Publish cannot know that it will be compacted.">expect at step 2: the step should be refused as invalid-record, but the log accepted it. (waived: A log has no cleanup policy, so Publish cannot know that it will be compacted.)
keyless-rejected at step 2: ∅=1 has no key, and was acknowledged at offset 2 though cleanup.policy includes compact. (waived: A log has no cleanup policy, so Publish cannot know that it will be compacted.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="myths/compaction-renumbers" file="cases/myths/compaction-renumbers.yaml" time="0.054">
    </testcase>
    <testcase classname="klevdb 0.12.1" name="myths/delete-retention-keeps-old-values" file="cases/myths/delete-retention-keeps-old-values.yaml" time="0.041">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 2. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="myths/dirty-ratio-counts-duplicates" file="cases/myths/dirty-ratio-counts-duplicates.yaml" time="0.006">
      <skipped message="the log has no setting like min.cleanable.dirty.ratio">the log has no setting like min.cleanable.dirty.ratio</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="myths/max-lag-protects" file="cases/myths/max-lag-protects.yaml" time="0.003">
      <skipped message="the log has no setting like max.compaction.lag.ms">the log has no setting like max.compaction.lag.ms</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="myths/nothing-outlives-retention" file="cases/myths/nothing-outlives-retention.yaml" time="0.032">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">exact at step 8: the read gave offsets [1], not [0, 1].
reads-consistent at step 6: a read from offset 0 is not out of range, though the start is 1. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="myths/one-record-for-each-key" file="cases/myths/one-record-for-each-key.yaml" time="0.039">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">exact at step 6: the read gave offsets [3], not [1, 2, 3].
reads-consistent at step 4: a read from offset 0 is not out of range, though the start is 3. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="myths/reading-deletes" file="cases/myths/reading-deletes.yaml" time="0.039">
    </testcase>
    <testcase classname="klevdb 0.12.1" name="myths/retention-spares-the-active-segment" file="cases/myths/retention-spares-the-active-segment.yaml" time="0.029">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">reads-consistent at step 3: a read from offset 0 is not out of range, though the start is 2. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="myths/segments-roll-by-the-clock" file="cases/myths/segments-roll-by-the-clock.yaml" time="0.005">
      <skipped message="the log has no setting like segment.ms">the log has no setting like segment.ms</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="myths/segments-roll-on-a-timer" file="cases/myths/segments-roll-on-a-timer.yaml" time="0.000">
      <skipped message="the log has no setting like segment.ms">the log has no setting like segment.ms</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="myths/size-limit-is-a-ceiling" file="cases/myths/size-limit-is-a-ceiling.yaml" time="0.075">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">exact at step 4: the read gave offsets [2, 3], not [1, 2, 3].
reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 2. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="myths/tombstone-ages-from-its-write" file="cases/myths/tombstone-ages-from-its-write.yaml" time="0.044">
      <skipped message="waived: CompactDeletes is documented to go by a tombstone&#39;s own time, so it can go in the same pass as its value. Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">exact at step 5: the read gave offsets [], not [1].
exact at step 8: the read gave offsets [], not [1].
exact at step 10: the read gave offsets [], not [1].
tombstone-visible at step 4: the tombstone for k (offset 1) went in the same step as its value (offset 0). A reader that saw the value may never learn of the delete. It had to stay for 1d (delete.retention.ms). (waived: CompactDeletes is documented to go by a tombstone&#39;s own time, so it can go in the same pass as its value.)
reads-consistent at step 4: a read from offset 0 is not out of range, though the start is 2. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="myths/tombstone-deletes-at-once" file="cases/myths/tombstone-deletes-at-once.yaml" time="0.031">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">reads-consistent at step 3: a read from offset 0 is not out of range, though the start is 1. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="policies/both-do-their-work" file="cases/policies/both-do-their-work.yaml" time="0.063">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 1. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="policies/both-in-the-other-order" file="cases/policies/both-in-the-other-order.yaml" time="0.063">
      <skipped message="waived: A log has no cleanup policy, so Publish cannot know that it will be compacted. Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">expect at step 1: the step should be refused as invalid-record, but the log accepted it. (waived: A log has no cleanup policy, so Publish cannot know that it will be compacted.)
keyless-rejected at step 1: ∅=1 has no key, and was acknowledged at offset 0 though cleanup.policy includes compact. (waived: A log has no cleanup policy, so Publish cannot know that it will be compacted.)
reads-consistent at step 6: a read from offset 0 is not out of range, though the start is 3. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="policies/compact-ignores-size" file="cases/policies/compact-ignores-size.yaml" time="0.033">
    </testcase>
    <testcase classname="klevdb 0.12.1" name="policies/delete-does-not-compact" file="cases/policies/delete-does-not-compact.yaml" time="0.004">
      <skipped message="the log has no setting like min.cleanable.dirty.ratio">the log has no setting like min.cleanable.dirty.ratio</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="policies/emptied-segment-ages-from-its-last-write" file="cases/policies/emptied-segment-ages-from-its-last-write.yaml" time="0.065">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">exact at step 8: the start offset is 2, not 0.
exact at step 8: segments begin at [2, 4], not [0, 2, 4].
reads-consistent at step 5: a read from offset 0 is not out of range, though the start is 2. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="policies/merged-segment-is-as-young-as-its-newest" file="cases/policies/merged-segment-is-as-young-as-its-newest.yaml" time="0.085">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">exact at step 9: segments begin at [1, 2], not [0, 2].
exact at step 9: the read gave offsets [1], not [0, 1].
reads-consistent at step 7: a read from offset 0 is not out of range, though the start is 1. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="policies/neither" file="cases/policies/neither.yaml" time="0.032">
    </testcase>
    <testcase classname="klevdb 0.12.1" name="policies/old-successor-of-a-young-value" file="cases/policies/old-successor-of-a-young-value.yaml" time="0.001">
      <skipped message="the log has no setting like min.cleanable.dirty.ratio">the log has no setting like min.cleanable.dirty.ratio</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="policies/removed-record-no-longer-holds-a-segment" file="cases/policies/removed-record-no-longer-holds-a-segment.yaml" time="0.031">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">reads-consistent at step 5: a read from offset 0 is not out of range, though the start is 1. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="policies/retention-takes-a-tombstone" file="cases/policies/retention-takes-a-tombstone.yaml" time="0.084">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">reads-consistent at step 4: a read from offset 0 is not out of range, though the start is 1. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="policies/rewrite-does-not-renew-a-segment" file="cases/policies/rewrite-does-not-renew-a-segment.yaml" time="0.059">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">reads-consistent at step 4: a read from offset 0 is not out of range, though the start is 1. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="questions/why-both-value-and-tombstone" file="cases/questions/why-both-value-and-tombstone.yaml" time="0.050">
      <system-out>exact at step 8: the read gave offsets [0, 2, 3], not [0, 1, 2, 3].</system-out>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="questions/why-did-my-records-vanish" file="cases/questions/why-did-my-records-vanish.yaml" time="0.023">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">reads-consistent at step 3: a read from offset 0 is not out of range, though the start is 2. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="questions/why-did-my-topic-go-empty" file="cases/questions/why-did-my-topic-go-empty.yaml" time="0.022">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">reads-consistent at step 3: a read from offset 0 is not out of range, though the start is 1. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="questions/why-does-it-never-compact" file="cases/questions/why-does-it-never-compact.yaml" time="0.031">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">exact at step 5: the read gave offsets [2], not [0, 1, 2].
reads-consistent at step 3: a read from offset 0 is not out of range, though the start is 2. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="questions/why-is-day-old-data-still-here" file="cases/questions/why-is-day-old-data-still-here.yaml" time="0.004">
      <skipped message="the log has no setting like segment.ms">the log has no setting like segment.ms</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="questions/why-is-nothing-deleted" file="cases/questions/why-is-nothing-deleted.yaml" time="0.002">
      <skipped message="the log has no setting like message.timestamp.after.max.ms">the log has no setting like message.timestamp.after.max.ms</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="questions/why-is-the-tombstone-still-here" file="cases/questions/why-is-the-tombstone-still-here.yaml" time="0.041">
      <system-out>exact at step 7: the read gave offsets [0], not [0, 2].</system-out>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="readers/across-emptied-segments" file="cases/readers/across-emptied-segments.yaml" time="0.063">
      <system-out>exact at step 4: segments begin at [0, 4], not [0, 1, 2, 3, 4].
exact at step 4: the read gave offsets [0, 4], not [0, 3, 4].</system-out>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="readers/at-the-end" file="cases/readers/at-the-end.yaml" time="0.042">
    </testcase>
    <testcase classname="klevdb 0.12.1" name="readers/from-every-offset" file="cases/readers/from-every-offset.yaml" time="0.102">
    </testcase>
    <testcase classname="klevdb 0.12.1" name="readers/gap-at-the-front" file="cases/readers/gap-at-the-front.yaml" time="0.046">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">exact at step 4: the start offset is 2, not 0.
reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 2. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="readers/gap-at-the-tail" file="cases/readers/gap-at-the-tail.yaml" time="0.070">
    </testcase>
    <testcase classname="klevdb 0.12.1" name="readers/index-after-a-rewrite" file="cases/readers/index-after-a-rewrite.yaml" time="0.114">
    </testcase>
    <testcase classname="klevdb 0.12.1" name="readers/inside-a-batch" file="cases/readers/inside-a-batch.yaml" time="0.009">
    </testcase>
    <testcase classname="klevdb 0.12.1" name="readers/many-segments" file="cases/readers/many-segments.yaml" time="0.074">
      <system-out>exact at step 4: segments begin at [0, 4, 8, 12, 16, 20, 24], not [0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24].</system-out>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="readers/overtaken-by-retention" file="cases/readers/overtaken-by-retention.yaml" time="0.068">
      <skipped message="waived: By design, a read from below the start is not refused.">reads-consistent at step 5: a read from offset 0 is not out of range, though the start is 2. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)
expect at step 6: the read gave no error, not out-of-range. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)
expect at step 7: the read gave no error, not out-of-range. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)
expect at step 10: the read gave offsets [2], not []. (waived: By design, a read from below the start is not refused.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="readers/slow-reader-sees-the-delete" file="cases/readers/slow-reader-sees-the-delete.yaml" time="0.091">
    </testcase>
    <testcase classname="klevdb 0.12.1" name="readers/too-slow-for-the-delete" file="cases/readers/too-slow-for-the-delete.yaml" time="0.062">
    </testcase>
    <testcase classname="klevdb 0.12.1" name="restarts/aborted-stays-aborted" file="cases/restarts/aborted-stays-aborted.yaml" time="0.000">
      <skipped message="needs transactions">needs transactions</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="restarts/active-segment-stays-active" file="cases/restarts/active-segment-stays-active.yaml" time="0.000">
      <skipped message="the log has no setting like segment.ms">the log has no setting like segment.ms</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="restarts/after-compaction" file="cases/restarts/after-compaction.yaml" time="0.099">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 1. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="restarts/after-retention" file="cases/restarts/after-retention.yaml" time="0.078">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">reads-consistent at step 5: a read from offset 0 is not out of range, though the start is 2. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)
expect at step 9: the read gave no error, not out-of-range. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="restarts/after-size-retention" file="cases/restarts/after-size-retention.yaml" time="0.139">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">exact at step 9: segments begin at [8, 11, 14], not [8, 10, 12, 14].
reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 2. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="restarts/after-trimming" file="cases/restarts/after-trimming.yaml" time="0.045">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 1. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="restarts/checkpoint-survives" file="cases/restarts/checkpoint-survives.yaml" time="0.044">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">exact at step 10: the read gave offsets [1, 2, 3], not [0, 1, 2, 3].
reads-consistent at step 7: a read from offset 0 is not out of range, though the start is 1. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="restarts/cleaner-still-knows-old-keys" file="cases/restarts/cleaner-still-knows-old-keys.yaml" time="0.055">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">reads-consistent at step 6: a read from offset 0 is not out of range, though the start is 2. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="restarts/crash-after-one-check" file="cases/restarts/crash-after-one-check.yaml" time="0.040">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">reads-consistent at step 4: a read from offset 0 is not out of range, though the start is 4. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="restarts/crash-after-one-pass" file="cases/restarts/crash-after-one-pass.yaml" time="0.042">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too. Compaction is documented to reach every message before its cut-off time. No segment is spared.">reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 2. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)
active-untouched at step 6: d=1 (offset 6) is gone, though it is in the active segment, which begins at offset 6. A reader that keeps up can miss it. (waived: Compaction is documented to reach every message before its cut-off time. No segment is spared.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="restarts/everything-comes-back" file="cases/restarts/everything-comes-back.yaml" time="0.055">
      <skipped message="waived: An empty value is read as null, and compacted as a delete (findings/empty-value-is-purged.yaml). The empty key is read as no key, and compacted with it (findings/keyless-message-displaces-the-empty-key.yaml).">records-intact at step 1: b=&#34;&#34; (offset 1) is read with the value ∅, but it was appended with &#34;&#34;. (waived: An empty value is read as null, and compacted as a delete (findings/empty-value-is-purged.yaml). The empty key is read as no key, and compacted with it (findings/keyless-message-displaces-the-empty-key.yaml).)
records-intact at step 1: &#34;&#34;=2 (offset 3) is read with the key ∅, but it was appended with &#34;&#34;. (waived: An empty value is read as null, and compacted as a delete (findings/empty-value-is-purged.yaml). The empty key is read as no key, and compacted with it (findings/keyless-message-displaces-the-empty-key.yaml).)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="restarts/headers-and-timestamps" file="cases/restarts/headers-and-timestamps.yaml" time="0.000">
      <skipped message="needs headers">needs headers</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="restarts/index-counts-afresh" file="cases/restarts/index-counts-afresh.yaml" time="0.002">
      <skipped message="the log has no setting like index.interval.bytes">the log has no setting like index.interval.bytes</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="restarts/lag-still-counts" file="cases/restarts/lag-still-counts.yaml" time="0.092">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">reads-consistent at step 11: a read from offset 0 is not out of range, though the start is 1. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="restarts/never-written" file="cases/restarts/never-written.yaml" time="0.014">
    </testcase>
    <testcase classname="klevdb 0.12.1" name="restarts/newest-timestamp-is-recovered" file="cases/restarts/newest-timestamp-is-recovered.yaml" time="0.043">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">exact at step 7: the read gave offsets [1, 2], not [0, 1, 2].
reads-consistent at step 3: a read from offset 0 is not out of range, though the start is 1. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="restarts/open-stays-open" file="cases/restarts/open-stays-open.yaml" time="0.000">
      <skipped message="needs transactions">needs transactions</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="restarts/settings-survive" file="cases/restarts/settings-survive.yaml" time="0.085">
      <skipped message="waived: A log has no cleanup policy, so Publish cannot know that it will be compacted.">expect at step 4: the step should be refused as invalid-record, but the log accepted it. (waived: A log has no cleanup policy, so Publish cannot know that it will be compacted.)
keyless-rejected at step 4: ∅=1 has no key, and was acknowledged at offset 3 though cleanup.policy includes compact. (waived: A log has no cleanup policy, so Publish cannot know that it will be compacted.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="restarts/tombstone-keeps-its-stay" file="cases/restarts/tombstone-keeps-its-stay.yaml" time="0.109">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 1. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="restarts/when-all-has-expired" file="cases/restarts/when-all-has-expired.yaml" time="0.085">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">reads-consistent at step 4: a read from offset 0 is not out of range, though the start is 2. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="retention/active-segment-in-use" file="cases/retention/active-segment-in-use.yaml" time="0.058">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">exact at step 8: segments begin at [2], not [1].
exact at step 8: the read gave offsets [2], not [1, 2].
reads-consistent at step 6: a read from offset 0 is not out of range, though the start is 2. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="retention/age-past-32-bits" file="cases/retention/age-past-32-bits.yaml" time="0.063">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">reads-consistent at step 4: a read from offset 0 is not out of range, though the start is 1. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="retention/backdated-records-go-at-once" file="cases/retention/backdated-records-go-at-once.yaml" time="0.032">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">reads-consistent at step 4: a read from offset 0 is not out of range, though the start is 2. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="retention/backdated-within-a-long-limit" file="cases/retention/backdated-within-a-long-limit.yaml" time="0.014">
    </testcase>
    <testcase classname="klevdb 0.12.1" name="retention/closing-does-not-renew-a-segment" file="cases/retention/closing-does-not-renew-a-segment.yaml" time="0.034">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">reads-consistent at step 3: a read from offset 0 is not out of range, though the start is 1. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="retention/defaults" file="cases/retention/defaults.yaml" time="0.078">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">reads-consistent at step 7: a read from offset 0 is not out of range, though the start is 2. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="retention/everything-expires" file="cases/retention/everything-expires.yaml" time="0.068">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">reads-consistent at step 4: a read from offset 0 is not out of range, though the start is 3. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)
expect at step 6: the read gave no error, not out-of-range. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="retention/expired-between-young" file="cases/retention/expired-between-young.yaml" time="0.137">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">reads-consistent at step 8: a read from offset 0 is not out of range, though the start is 1. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="retention/future-timestamp" file="cases/retention/future-timestamp.yaml" time="0.070">
    </testcase>
    <testcase classname="klevdb 0.12.1" name="retention/idle-active-segment" file="cases/retention/idle-active-segment.yaml" time="0.039">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">reads-consistent at step 3: a read from offset 0 is not out of range, though the start is 2. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="retention/is-not-the-cleaners-work" file="cases/retention/is-not-the-cleaners-work.yaml" time="0.036">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">reads-consistent at step 6: a read from offset 0 is not out of range, though the start is 2. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="retention/longest-limit" file="cases/retention/longest-limit.yaml" time="0.038">
    </testcase>
    <testcase classname="klevdb 0.12.1" name="retention/many-segments-at-once" file="cases/retention/many-segments-at-once.yaml" time="0.139">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">reads-consistent at step 4: a read from offset 0 is not out of range, though the start is 24. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="retention/oldest-goes-first" file="cases/retention/oldest-goes-first.yaml" time="0.075">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">reads-consistent at step 8: a read from offset 0 is not out of range, though the start is 2. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)
expect at step 10: the read gave no error, not out-of-range. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="retention/past-31-bits" file="cases/retention/past-31-bits.yaml" time="0.075">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">reads-consistent at step 7: a read from offset 0 is not out of range, though the start is 1. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="retention/past-32-bits" file="cases/retention/past-32-bits.yaml" time="0.067">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">reads-consistent at step 7: a read from offset 0 is not out of range, though the start is 1. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="retention/to-the-millisecond" file="cases/retention/to-the-millisecond.yaml" time="0.074">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">reads-consistent at step 7: a read from offset 0 is not out of range, though the start is 1. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="retention/unlimited" file="cases/retention/unlimited.yaml" time="0.058">
    </testcase>
    <testcase classname="klevdb 0.12.1" name="retention/unlimited-spares-ancient-records" file="cases/retention/unlimited-spares-ancient-records.yaml" time="0.019">
    </testcase>
    <testcase classname="klevdb 0.12.1" name="retention/young-record-in-an-old-batch" file="cases/retention/young-record-in-an-old-batch.yaml" time="0.029">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">exact at step 5: the read gave offsets [1, 2, 3], not [0, 1, 2, 3].
reads-consistent at step 3: a read from offset 0 is not out of range, though the start is 1. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="retention/young-record-in-an-old-segment" file="cases/retention/young-record-in-an-old-segment.yaml" time="0.055">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">exact at step 8: the read gave offsets [1], not [0, 1].
reads-consistent at step 6: a read from offset 0 is not out of range, though the start is 1. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="retention/young-record-in-the-active-batch" file="cases/retention/young-record-in-the-active-batch.yaml" time="0.018">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">exact at step 4: the read gave offsets [1, 2], not [0, 1, 2].
reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 1. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="retention/zero" file="cases/retention/zero.yaml" time="0.041">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">reads-consistent at step 5: a read from offset 0 is not out of range, though the start is 1. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="retention/zero-takes-a-backdated-record" file="cases/retention/zero-takes-a-backdated-record.yaml" time="0.023">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 1. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="rolling/batch-is-never-split" file="cases/rolling/batch-is-never-split.yaml" time="0.012">
      <system-out>exact at step 4: segments begin at [0], not [0, 1].
exact at step 4: segments hold [681] bytes, not [521, 88].</system-out>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="rolling/by-each-batchs-newest-timestamp" file="cases/rolling/by-each-batchs-newest-timestamp.yaml" time="0.002">
      <skipped message="the log has no setting like segment.ms">the log has no setting like segment.ms</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="rolling/empty-segment-never-rolls" file="cases/rolling/empty-segment-never-rolls.yaml" time="0.003">
      <skipped message="the log has no setting like segment.ms">the log has no setting like segment.ms</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="rolling/full-offset-index" file="cases/rolling/full-offset-index.yaml" time="0.000">
      <skipped message="the log has no setting like index.interval.bytes">the log has no setting like index.interval.bytes</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="rolling/full-time-index" file="cases/rolling/full-time-index.yaml" time="0.003">
      <skipped message="the log has no setting like index.interval.bytes">the log has no setting like index.interval.bytes</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="rolling/index-interval-to-the-byte" file="cases/rolling/index-interval-to-the-byte.yaml" time="0.000">
      <skipped message="the log has no setting like index.interval.bytes">the log has no setting like index.interval.bytes</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="rolling/index-with-no-room" file="cases/rolling/index-with-no-room.yaml" time="0.000">
      <skipped message="the log has no setting like segment.index.bytes">the log has no setting like segment.index.bytes</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="rolling/internal-segment-bytes" file="cases/rolling/internal-segment-bytes.yaml" time="0.000">
      <skipped message="the log has no setting like internal.segment.bytes">the log has no setting like internal.segment.bytes</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="rolling/max-lag-under-compact" file="cases/rolling/max-lag-under-compact.yaml" time="0.001">
      <skipped message="the log has no setting like max.compaction.lag.ms">the log has no setting like max.compaction.lag.ms</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="rolling/max-lag-under-delete" file="cases/rolling/max-lag-under-delete.yaml" time="0.000">
      <skipped message="the log has no setting like max.compaction.lag.ms">the log has no setting like max.compaction.lag.ms</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="rolling/segment-ms-past-32-bits" file="cases/rolling/segment-ms-past-32-bits.yaml" time="0.000">
      <skipped message="the log has no setting like segment.ms">the log has no setting like segment.ms</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="rolling/size-to-the-byte" file="cases/rolling/size-to-the-byte.yaml" time="0.003">
      <system-out>exact at step 3: segments begin at [0], not [0, 2, 3].
exact at step 3: segments hold [233] bytes, not [140, 70, 71].</system-out>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="rolling/time-to-the-millisecond" file="cases/rolling/time-to-the-millisecond.yaml" time="0.005">
      <skipped message="the log has no setting like segment.ms">the log has no setting like segment.ms</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="rolling/timestamp-zero-is-a-timestamp" file="cases/rolling/timestamp-zero-is-a-timestamp.yaml" time="0.008">
      <system-out>exact at step 2: segments begin at [0], not [0, 1].</system-out>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="rolling/without-timestamps" file="cases/rolling/without-timestamps.yaml" time="0.005">
      <skipped message="the log has no setting like segment.ms">the log has no setting like segment.ms</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="scheduling/active-bytes-do-not-count" file="cases/scheduling/active-bytes-do-not-count.yaml" time="0.069">
      <skipped message="waived: Compaction is documented to reach every message before its cut-off time. No segment is spared. Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">exact at step 8: the read gave offsets [1, 2, 5], not [0, 1, 2, 3, 4, 5].
exact at step 12: the read gave offsets [1, 2, 5, 9], not [1, 2, 5, 6, 7, 8, 9].
active-untouched at step 7: c=1 (offset 3) is gone, though it is in the active segment, which begins at offset 3. A reader that keeps up can miss it. (waived: Compaction is documented to reach every message before its cut-off time. No segment is spared.)
active-untouched at step 7: c=2 (offset 4) is gone, though it is in the active segment, which begins at offset 3. A reader that keeps up can miss it. (waived: Compaction is documented to reach every message before its cut-off time. No segment is spared.)
reads-consistent at step 7: a read from offset 0 is not out of range, though the start is 1. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)
active-untouched at step 11: d=1 (offset 6) is gone, though it is in the active segment, which begins at offset 6. A reader that keeps up can miss it. (waived: Compaction is documented to reach every message before its cut-off time. No segment is spared.)
active-untouched at step 11: d=2 (offset 7) is gone, though it is in the active segment, which begins at offset 6. A reader that keeps up can miss it. (waived: Compaction is documented to reach every message before its cut-off time. No segment is spared.)
active-untouched at step 11: d=3 (offset 8) is gone, though it is in the active segment, which begins at offset 6. A reader that keeps up can miss it. (waived: Compaction is documented to reach every message before its cut-off time. No segment is spared.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="scheduling/checkpoint-below-the-start" file="cases/scheduling/checkpoint-below-the-start.yaml" time="0.146">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">exact at step 11: the start offset is 4, not 3.
exact at step 11: segments begin at [4, 5], not [3, 5].
reads-consistent at step 3: a read from offset 0 is not out of range, though the start is 1. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="scheduling/clean-segments-are-never-overdue" file="cases/scheduling/clean-segments-are-never-overdue.yaml" time="0.000">
      <skipped message="the log has no setting like max.compaction.lag.ms">the log has no setting like max.compaction.lag.ms</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="scheduling/every-clean-segment-counts" file="cases/scheduling/every-clean-segment-counts.yaml" time="0.027">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">exact at step 5: the read gave offsets [3, 4, 5, 6], not [0, 1, 2, 3, 4, 5, 6].
reads-consistent at step 4: a read from offset 0 is not out of range, though the start is 3. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="scheduling/max-lag-to-the-millisecond" file="cases/scheduling/max-lag-to-the-millisecond.yaml" time="0.002">
      <skipped message="the log has no setting like max.compaction.lag.ms">the log has no setting like max.compaction.lag.ms</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="scheduling/no-timestamp-is-never-overdue" file="cases/scheduling/no-timestamp-is-never-overdue.yaml" time="0.003">
      <skipped message="the log has no setting like max.compaction.lag.ms">the log has no setting like max.compaction.lag.ms</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="scheduling/overdue-behind-a-young-segment" file="cases/scheduling/overdue-behind-a-young-segment.yaml" time="0.000">
      <skipped message="the log has no setting like max.compaction.lag.ms">the log has no setting like max.compaction.lag.ms</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="scheduling/ratio-exceeded-by-a-byte" file="cases/scheduling/ratio-exceeded-by-a-byte.yaml" time="0.033">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">exact at step 7: segments begin at [2, 4], not [0, 4].
reads-consistent at step 6: a read from offset 0 is not out of range, though the start is 2. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="scheduling/ratio-must-be-exceeded" file="cases/scheduling/ratio-must-be-exceeded.yaml" time="0.048">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">exact at step 7: segments begin at [2, 4], not [0, 2, 4].
exact at step 7: the read gave offsets [2, 3], not [0, 1, 2, 3].
reads-consistent at step 6: a read from offset 0 is not out of range, though the start is 2. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="scheduling/ratio-of-one" file="cases/scheduling/ratio-of-one.yaml" time="0.003">
      <skipped message="the log has no setting like min.cleanable.dirty.ratio">the log has no setting like min.cleanable.dirty.ratio</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="settings/checkpoint-outlives-the-policy" file="cases/settings/checkpoint-outlives-the-policy.yaml" time="0.046">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">exact at step 10: the read gave offsets [1, 2, 3], not [0, 1, 2, 3].
reads-consistent at step 9: a read from offset 0 is not out of range, though the start is 1. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="settings/compaction-turned-off" file="cases/settings/compaction-turned-off.yaml" time="0.114">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 1. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="settings/compaction-turned-on" file="cases/settings/compaction-turned-on.yaml" time="0.092">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">reads-consistent at step 5: a read from offset 0 is not out of range, though the start is 1. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="settings/deletion-turned-on" file="cases/settings/deletion-turned-on.yaml" time="0.049">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">reads-consistent at step 5: a read from offset 0 is not out of range, though the start is 2. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="settings/lag-lowered" file="cases/settings/lag-lowered.yaml" time="0.048">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">reads-consistent at step 5: a read from offset 0 is not out of range, though the start is 1. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="settings/lag-raised" file="cases/settings/lag-raised.yaml" time="0.021">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 1. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="settings/others-are-left-alone" file="cases/settings/others-are-left-alone.yaml" time="0.007">
      <skipped message="the log has no setting like min.cleanable.dirty.ratio">the log has no setting like min.cleanable.dirty.ratio</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="settings/ratio-lowered" file="cases/settings/ratio-lowered.yaml" time="0.034">
      <skipped message="the log has no setting like min.cleanable.dirty.ratio">the log has no setting like min.cleanable.dirty.ratio</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="settings/retention-lowered" file="cases/settings/retention-lowered.yaml" time="0.065">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">reads-consistent at step 6: a read from offset 0 is not out of range, though the start is 1. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="settings/retention-raised" file="cases/settings/retention-raised.yaml" time="0.054">
    </testcase>
    <testcase classname="klevdb 0.12.1" name="settings/segment-limits-changed" file="cases/settings/segment-limits-changed.yaml" time="0.041">
      <skipped message="the log has no setting like segment.ms">the log has no setting like segment.ms
exact at step 7: segments begin at [0, 4], not [0, 3].</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="settings/size-limit-raised" file="cases/settings/size-limit-raised.yaml" time="0.064">
    </testcase>
    <testcase classname="klevdb 0.12.1" name="settings/size-limits-below-old-records" file="cases/settings/size-limits-below-old-records.yaml" time="0.004">
      <skipped message="the log has no setting like max.message.bytes">the log has no setting like max.message.bytes</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="settings/stay-lowered" file="cases/settings/stay-lowered.yaml" time="0.115">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">exact at step 9: the read gave offsets [], not [1].
reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 1. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="settings/stay-raised" file="cases/settings/stay-raised.yaml" time="0.091">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">exact at step 9: the read gave offsets [1, 3], not [3].
reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 1. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="size/active-segment-counts" file="cases/size/active-segment-counts.yaml" time="0.035">
      <skipped message="waived: A trim by size takes a message that fits (findings/size-trim-takes-too-much.yaml).">exact at step 7: the start offset is 2, not 1.
exact at step 7: the read gave offsets [2, 3], not [1, 2, 3].
retention-respected at step 6: b=1 (offset 1) is gone, though its age, 0ms, is not above 7d (retention.ms), and the log from its segment on held at most 194 bytes, not above 200 (retention.bytes). (waived: A trim by size takes a message that fits (findings/size-trim-takes-too-much.yaml).)
reads-consistent at step 6: a read from offset 0 is not out of range, though the start is 2. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="size/append-after-everything-went" file="cases/size/append-after-everything-went.yaml" time="0.037">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 2. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="size/compacted-bytes-no-longer-count" file="cases/size/compacted-bytes-no-longer-count.yaml" time="0.081">
    </testcase>
    <testcase classname="klevdb 0.12.1" name="size/compacted-log-keeps-its-limit" file="cases/size/compacted-log-keeps-its-limit.yaml" time="0.032">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">exact at step 3: the start offset is 4, not 3.
reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 4. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="size/exactly-at-the-limit" file="cases/size/exactly-at-the-limit.yaml" time="0.044">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">exact at step 7: segments hold [70, 70, 16] bytes, not [70, 70, 70, 0].
exact at step 7: the read gave offsets [1, 2], not [0, 1, 2].
reads-consistent at step 6: a read from offset 0 is not out of range, though the start is 1. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="size/keys-count" file="cases/size/keys-count.yaml" time="0.036">
      <skipped message="waived: A trim by size takes a message that fits (findings/size-trim-takes-too-much.yaml).">exact at step 3: the start offset is 7, not 6.
exact at step 3: the read gave offsets [7], not [6, 7].
retention-respected at step 2: k6..............…(929B)=v (offset 6) is gone, though its age, 0ms, is not above 7d (retention.ms), and the log from its segment on held at most 1996 bytes, not above 2000 (retention.bytes). (waived: A trim by size takes a message that fits (findings/size-trim-takes-too-much.yaml).)
reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 7. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="size/large-segment-in-front" file="cases/size/large-segment-in-front.yaml" time="0.048">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">exact at step 8: the read gave offsets [1, 2], not [0, 1, 2].
reads-consistent at step 6: a read from offset 0 is not out of range, though the start is 1. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="size/large-segment-in-the-middle" file="cases/size/large-segment-in-the-middle.yaml" time="0.068">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">exact at step 10: the start offset is 3, not 2.
exact at step 10: the read gave offsets [3], not [2, 3].
reads-consistent at step 8: a read from offset 0 is not out of range, though the start is 3. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="size/long-log-keeps-its-limit" file="cases/size/long-log-keeps-its-limit.yaml" time="0.170">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">exact at step 3: the start offset is 9, not 8.
exact at step 9: the start offset is 30, not 29.
reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 9. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="size/oldest-segments-go" file="cases/size/oldest-segments-go.yaml" time="0.044">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">exact at step 4: the start offset is 5, not 4.
exact at step 4: segments begin at [5, 6, 9, 10], not [4, 6, 8, 10].
exact at step 4: the read gave offsets [5, 6, 7, 8, 9], not [4, 5, 6, 7, 8, 9].
exact at step 6: the start offset is 5, not 4.
reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 5. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="size/past-32-bits" file="cases/size/past-32-bits.yaml" time="0.053">
    </testcase>
    <testcase classname="klevdb 0.12.1" name="size/roomy-limit-does-not-stop-expiry" file="cases/size/roomy-limit-does-not-stop-expiry.yaml" time="0.053">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">reads-consistent at step 5: a read from offset 0 is not out of range, though the start is 1. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="size/size-before-age" file="cases/size/size-before-age.yaml" time="0.036">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">reads-consistent at step 6: a read from offset 0 is not out of range, though the start is 2. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="size/steady-writes" file="cases/size/steady-writes.yaml" time="0.121">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">exact at step 5: the start offset is 11, not 10.
exact at step 5: segments begin at [11, 14, 16], not [10, 12, 14, 16].
reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 2. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="size/trimmed-segments-no-longer-count" file="cases/size/trimmed-segments-no-longer-count.yaml" time="0.025">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">exact at step 4: segments begin at [5, 6], not [5, 6, 7].
reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 3. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="size/under-both-policies" file="cases/size/under-both-policies.yaml" time="0.049">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">exact at step 3: the start offset is 7, not 6.
exact at step 3: the read gave offsets [7, 8, 9], not [6, 7, 8, 9].
reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 7. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="size/under-the-limit" file="cases/size/under-the-limit.yaml" time="0.018">
    </testcase>
    <testcase classname="klevdb 0.12.1" name="size/unlimited" file="cases/size/unlimited.yaml" time="0.029">
    </testcase>
    <testcase classname="klevdb 0.12.1" name="size/what-is-left-equals-the-limit" file="cases/size/what-is-left-equals-the-limit.yaml" time="0.050">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">exact at step 7: the start offset is 2, not 1.
exact at step 7: the read gave offsets [2], not [1, 2].
reads-consistent at step 6: a read from offset 0 is not out of range, though the start is 2. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="size/what-is-left-is-a-byte-short" file="cases/size/what-is-left-is-a-byte-short.yaml" time="0.038">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">exact at step 7: the start offset is 2, not 0.
exact at step 7: the read gave offsets [2], not [0, 1, 2].
reads-consistent at step 6: a read from offset 0 is not out of range, though the start is 2. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="size/with-no-age-limit" file="cases/size/with-no-age-limit.yaml" time="0.041">
      <skipped message="waived: A trim by size takes a message that fits (findings/size-trim-takes-too-much.yaml).">exact at step 3: the start offset is 7, not 6.
exact at step 3: the read gave offsets [7], not [6, 7].
retention-respected at step 2: k6=................…(928B) (offset 6) is gone, though retention.ms is unlimited, and the log from its segment on held at most 1996 bytes, not above 2000 (retention.bytes). (waived: A trim by size takes a message that fits (findings/size-trim-takes-too-much.yaml).)
reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 7. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="size/zero" file="cases/size/zero.yaml" time="0.041">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">reads-consistent at step 6: a read from offset 0 is not out of range, though the start is 3. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="stories/both-policies" file="cases/stories/both-policies.yaml" time="0.078">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 1. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="stories/erasure-that-did-not-happen" file="cases/stories/erasure-that-did-not-happen.yaml" time="0.179">
      <system-out>exact at step 6: segments begin at [0, 19], not [0, 12].
exact at step 6: offsets [7, 12] should be present, and are not.
exact at step 9: segments begin at [0, 26], not [0, 12, 20].
exact at step 9: offsets [7, 12] should be present, and are not.</system-out>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="stories/erasure-with-a-deadline" file="cases/stories/erasure-with-a-deadline.yaml" time="0.002">
      <skipped message="the log has no setting like max.compaction.lag.ms">the log has no setting like max.compaction.lag.ms</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="stories/erasure-with-a-deadline-idle" file="cases/stories/erasure-with-a-deadline-idle.yaml" time="0.003">
      <skipped message="the log has no setting like max.compaction.lag.ms">the log has no setting like max.compaction.lag.ms</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="stories/keeping-up" file="cases/stories/keeping-up.yaml" time="0.003">
      <skipped message="the log has no setting like min.cleanable.dirty.ratio">the log has no setting like min.cleanable.dirty.ratio</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="stories/nine-day-outage" file="cases/stories/nine-day-outage.yaml" time="0.190">
      <skipped message="waived: By design, a read from below the start is not refused.">reads-consistent at step 3: a read from offset 0 is not out of range, though the start is 2. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)
expect at step 4: the read gave no error, not out-of-range. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)
expect at step 5: the read gave offsets [2, 3, 4, 5, 6, 7, 8], not []. (waived: By design, a read from below the start is not refused.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="stories/profile-demo" file="cases/stories/profile-demo.yaml" time="0.001">
      <skipped message="the log has no setting like segment.ms">the log has no setting like segment.ms</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="stories/rebuilding-a-table" file="cases/stories/rebuilding-a-table.yaml" time="0.092">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">reads-consistent at step 3: a read from offset 0 is not out of range, though the start is 297. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="stories/trimming-a-compacted-log" file="cases/stories/trimming-a-compacted-log.yaml" time="0.016">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">exact at step 2: the step should be refused as policy-violation, but the log accepted it.
reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 1. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="stories/trimming-by-hand" file="cases/stories/trimming-by-hand.yaml" time="0.050">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">exact at step 12: segments begin at [3, 5, 6], not [0, 5, 6].
reads-consistent at step 5: a read from offset 0 is not out of range, though the start is 1. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)
expect at step 11: the read gave no error, not out-of-range. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="stories/two-limits-age-first" file="cases/stories/two-limits-age-first.yaml" time="0.084">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">reads-consistent at step 6: a read from offset 0 is not out of range, though the start is 3. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="stories/two-limits-size-first" file="cases/stories/two-limits-size-first.yaml" time="0.141">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">exact at step 4: the start offset is 4, not 3.
exact at step 4: the read gave offsets [4, 5], not [3, 4, 5].
reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 4. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="stories/watching-segments-go" file="cases/stories/watching-segments-go.yaml" time="0.002">
      <skipped message="the log has no setting like segment.ms">the log has no setting like segment.ms</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="timestamps/backdated-delete-wins" file="cases/timestamps/backdated-delete-wins.yaml" time="0.048">
      <skipped message="waived: CompactDeletes is documented to go by a tombstone&#39;s own time, so it can go in the same pass as its value. Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">tombstone-visible at step 2: the tombstone for a (offset 1) went in the same step as its value (offset 0). A reader that saw the value may never learn of the delete. It had to stay for 1h (delete.retention.ms). (waived: CompactDeletes is documented to go by a tombstone&#39;s own time, so it can go in the same pass as its value.)
reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 3. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)
expect at step 3: the read gave offsets [3], not [1, 3]. (waived: CompactDeletes is documented to go by a tombstone&#39;s own time, so it can go in the same pass as its value.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="timestamps/batch-loses-its-base" file="cases/timestamps/batch-loses-its-base.yaml" time="0.028">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 1. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="timestamps/beside-a-tombstones-deadline" file="cases/timestamps/beside-a-tombstones-deadline.yaml" time="0.057">
    </testcase>
    <testcase classname="klevdb 0.12.1" name="timestamps/log-append-time" file="cases/timestamps/log-append-time.yaml" time="0.004">
      <skipped message="the log has no setting like message.timestamp.type">the log has no setting like message.timestamp.type</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="timestamps/log-append-time-and-lag" file="cases/timestamps/log-append-time-and-lag.yaml" time="0.005">
      <skipped message="the log has no setting like message.timestamp.type">the log has no setting like message.timestamp.type</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="timestamps/log-append-time-and-retention" file="cases/timestamps/log-append-time-and-retention.yaml" time="0.000">
      <skipped message="the log has no setting like message.timestamp.type">the log has no setting like message.timestamp.type</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="timestamps/none-ages-from-the-last-write" file="cases/timestamps/none-ages-from-the-last-write.yaml" time="0.010">
      <skipped message="every message has a time, in 64-bit microseconds">every message has a time, in 64-bit microseconds</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="timestamps/offset-decides-not-timestamp" file="cases/timestamps/offset-decides-not-timestamp.yaml" time="0.037">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 1. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="timestamps/order-is-not-time-order" file="cases/timestamps/order-is-not-time-order.yaml" time="0.029">
    </testcase>
    <testcase classname="klevdb 0.12.1" name="timestamps/rewrite-keeps-them" file="cases/timestamps/rewrite-keeps-them.yaml" time="0.047">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">reads-consistent at step 5: a read from offset 0 is not out of range, though the start is 2. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="timestamps/superseded-without-one" file="cases/timestamps/superseded-without-one.yaml" time="0.008">
      <skipped message="every message has a time, in 64-bit microseconds">every message has a time, in 64-bit microseconds</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="timestamps/type-switched" file="cases/timestamps/type-switched.yaml" time="0.006">
      <skipped message="the log has no setting like message.timestamp.type">the log has no setting like message.timestamp.type</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="timestamps/zero-and-none" file="cases/timestamps/zero-and-none.yaml" time="0.004">
      <skipped message="every message has a time, in 64-bit microseconds">every message has a time, in 64-bit microseconds</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="timestamps/zero-is-ancient" file="cases/timestamps/zero-is-ancient.yaml" time="0.027">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 1. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="tombstones/backdated" file="cases/tombstones/backdated.yaml" time="0.023">
      <skipped message="waived: CompactDeletes is documented to go by a tombstone&#39;s own time, so it can go in the same pass as its value. Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">tombstone-visible at step 2: the tombstone for a (offset 1) went in the same step as its value (offset 0). A reader that saw the value may never learn of the delete. It had to stay for 1h (delete.retention.ms). (waived: CompactDeletes is documented to go by a tombstone&#39;s own time, so it can go in the same pass as its value.)
tombstone-visible at step 2: the tombstone for b (offset 2) went 0ms after its append. A reader that saw the value may never learn of the delete. It had to stay for 1h (delete.retention.ms). (waived: CompactDeletes is documented to go by a tombstone&#39;s own time, so it can go in the same pass as its value.)
reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 3. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)
expect at step 3: the read gave offsets [], not [1, 2]. (waived: CompactDeletes is documented to go by a tombstone&#39;s own time, so it can go in the same pass as its value.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="tombstones/closed-long-before-the-pass" file="cases/tombstones/closed-long-before-the-pass.yaml" time="0.058">
      <skipped message="waived: CompactDeletes is documented to go by a tombstone&#39;s own time, so it can go in the same pass as its value. Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">exact at step 8: the read gave offsets [2], not [1, 2].
tombstone-visible at step 6: the tombstone for a (offset 1) went in the same step as its value (offset 0). A reader that saw the value may never learn of the delete. It had to stay for 2h (delete.retention.ms). (waived: CompactDeletes is documented to go by a tombstone&#39;s own time, so it can go in the same pass as its value.)
reads-consistent at step 6: a read from offset 0 is not out of range, though the start is 2. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="tombstones/deadline-to-the-millisecond" file="cases/tombstones/deadline-to-the-millisecond.yaml" time="0.091">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 1. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="tombstones/default-stay" file="cases/tombstones/default-stay.yaml" time="0.075">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 1. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="tombstones/every-key-deleted" file="cases/tombstones/every-key-deleted.yaml" time="0.070">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">exact at step 6: the start offset is 4, not 0.
exact at step 6: segments begin at [4], not [0, 4].
reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 2. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="tombstones/first-pass-comes-late" file="cases/tombstones/first-pass-comes-late.yaml" time="0.047">
      <skipped message="waived: CompactDeletes is documented to go by a tombstone&#39;s own time, so it can go in the same pass as its value. Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">exact at step 4: the read gave offsets [2], not [1, 2].
exact at step 7: the read gave offsets [2], not [1, 2].
tombstone-visible at step 3: the tombstone for a (offset 1) went in the same step as its value (offset 0). A reader that saw the value may never learn of the delete. It had to stay for 2h (delete.retention.ms). (waived: CompactDeletes is documented to go by a tombstone&#39;s own time, so it can go in the same pass as its value.)
reads-consistent at step 3: a read from offset 0 is not out of range, though the start is 2. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="tombstones/key-written-again" file="cases/tombstones/key-written-again.yaml" time="0.098">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 1. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="tombstones/mean-nothing-under-delete" file="cases/tombstones/mean-nothing-under-delete.yaml" time="0.053">
    </testcase>
    <testcase classname="klevdb 0.12.1" name="tombstones/of-the-empty-key" file="cases/tombstones/of-the-empty-key.yaml" time="0.070">
      <skipped message="waived: The empty key is read as no key, and compacted with it (findings/keyless-message-displaces-the-empty-key.yaml).">records-intact at step 1: &#34;&#34;=1 (offset 0) is read with the key ∅, but it was appended with &#34;&#34;. (waived: The empty key is read as no key, and compacted with it (findings/keyless-message-displaces-the-empty-key.yaml).)
records-intact at step 1: &#34;&#34;=∅ (offset 1) is read with the key ∅, but it was appended with &#34;&#34;. (waived: The empty key is read as no key, and compacted with it (findings/keyless-message-displaces-the-empty-key.yaml).)
reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 1. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="tombstones/passes-do-not-extend-the-stay" file="cases/tombstones/passes-do-not-extend-the-stay.yaml" time="0.110">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">reads-consistent at step 8: a read from offset 0 is not out of range, though the start is 3. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="tombstones/passes-do-not-shorten-the-stay" file="cases/tombstones/passes-do-not-shorten-the-stay.yaml" time="0.083">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 1. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="tombstones/second-delete-starts-afresh" file="cases/tombstones/second-delete-starts-afresh.yaml" time="0.089">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 1. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="tombstones/separate-deadlines" file="cases/tombstones/separate-deadlines.yaml" time="0.103">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">exact at step 6: segments begin at [1, 3, 5], not [0, 5].
reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 1. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="tombstones/stamped-in-the-future" file="cases/tombstones/stamped-in-the-future.yaml" time="0.006">
      <skipped message="the log has no setting like message.timestamp.after.max.ms">the log has no setting like message.timestamp.after.max.ms</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="tombstones/stay-for-ever" file="cases/tombstones/stay-for-ever.yaml" time="0.047">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 1. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="tombstones/stay-is-not-retention" file="cases/tombstones/stay-is-not-retention.yaml" time="0.043">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 1. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="tombstones/stay-past-32-bits" file="cases/tombstones/stay-past-32-bits.yaml" time="0.067">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 1. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="tombstones/stay-then-go" file="cases/tombstones/stay-then-go.yaml" time="0.088">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 1. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="tombstones/value-in-an-earlier-segment" file="cases/tombstones/value-in-an-earlier-segment.yaml" time="0.107">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">exact at step 5: segments begin at [1, 2, 4], not [0, 2, 4].
reads-consistent at step 4: a read from offset 0 is not out of range, though the start is 1. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="tombstones/without-a-value" file="cases/tombstones/without-a-value.yaml" time="0.052">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">reads-consistent at step 5: a read from offset 0 is not out of range, though the start is 1. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="tombstones/zero-stay" file="cases/tombstones/zero-stay.yaml" time="0.075">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 1. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="tombstones/zero-stay-takes-two-passes" file="cases/tombstones/zero-stay-takes-two-passes.yaml" time="0.035">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">exact at step 4: the read gave offsets [2], not [1, 2].
exact at step 6: the read gave offsets [2], not [1, 2].
reads-consistent at step 3: a read from offset 0 is not out of range, though the start is 2. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="transactions/abort-in-a-later-segment" file="cases/transactions/abort-in-a-later-segment.yaml" time="0.000">
      <skipped message="needs transactions">needs transactions</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="transactions/abort-still-active" file="cases/transactions/abort-still-active.yaml" time="0.000">
      <skipped message="needs transactions">needs transactions</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="transactions/aborted-and-too-young" file="cases/transactions/aborted-and-too-young.yaml" time="0.000">
      <skipped message="needs transactions">needs transactions</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="transactions/aborted-delete" file="cases/transactions/aborted-delete.yaml" time="0.000">
      <skipped message="needs transactions">needs transactions</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="transactions/aborted-displaces-nothing" file="cases/transactions/aborted-displaces-nothing.yaml" time="0.000">
      <skipped message="needs transactions">needs transactions</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="transactions/aborted-leaves-no-trace" file="cases/transactions/aborted-leaves-no-trace.yaml" time="0.000">
      <skipped message="needs transactions">needs transactions</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="transactions/aborted-value-after-a-delete" file="cases/transactions/aborted-value-after-a-delete.yaml" time="0.000">
      <skipped message="needs transactions">needs transactions</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="transactions/committed-supersedes" file="cases/transactions/committed-supersedes.yaml" time="0.000">
      <skipped message="needs transactions">needs transactions</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="transactions/delete-committed-late" file="cases/transactions/delete-committed-late.yaml" time="0.000">
      <skipped message="needs transactions">needs transactions</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="transactions/interleaved" file="cases/transactions/interleaved.yaml" time="0.000">
      <skipped message="needs transactions">needs transactions</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="transactions/last-write-inside-one" file="cases/transactions/last-write-inside-one.yaml" time="0.000">
      <skipped message="needs transactions">needs transactions</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="transactions/marker-keeps-a-segment-young" file="cases/transactions/marker-keeps-a-segment-young.yaml" time="0.000">
      <skipped message="needs transactions">needs transactions</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="transactions/marker-outlives-its-data" file="cases/transactions/marker-outlives-its-data.yaml" time="0.000">
      <skipped message="needs transactions">needs transactions</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="transactions/name-used-again" file="cases/transactions/name-used-again.yaml" time="0.000">
      <skipped message="needs transactions">needs transactions</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="transactions/offset-order-not-commit-order" file="cases/transactions/offset-order-not-commit-order.yaml" time="0.000">
      <skipped message="needs transactions">needs transactions</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="transactions/oldest-open-one-counts" file="cases/transactions/oldest-open-one-counts.yaml" time="0.000">
      <skipped message="needs transactions">needs transactions</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="transactions/open-delete" file="cases/transactions/open-delete.yaml" time="0.000">
      <skipped message="needs transactions">needs transactions</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="transactions/open-holds-the-cleaner-back" file="cases/transactions/open-holds-the-cleaner-back.yaml" time="0.000">
      <skipped message="needs transactions">needs transactions</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="transactions/open-in-the-active-segment" file="cases/transactions/open-in-the-active-segment.yaml" time="0.000">
      <skipped message="needs transactions">needs transactions</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="transactions/open-then-committed" file="cases/transactions/open-then-committed.yaml" time="0.000">
      <skipped message="needs transactions">needs transactions</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="transactions/read-from-inside-an-abort" file="cases/transactions/read-from-inside-an-abort.yaml" time="0.000">
      <skipped message="needs transactions">needs transactions</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="transactions/retention-takes-the-first-half" file="cases/transactions/retention-takes-the-first-half.yaml" time="0.000">
      <skipped message="needs transactions">needs transactions</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="transactions/trimmed-while-open" file="cases/transactions/trimmed-while-open.yaml" time="0.000">
      <skipped message="needs transactions">needs transactions</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="trimming/beyond-the-end" file="cases/trimming/beyond-the-end.yaml" time="0.022">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">exact at step 2: the step should be refused as out-of-range, but the log accepted it.
reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 2. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="trimming/everything" file="cases/trimming/everything.yaml" time="0.026">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">exact at step 4: segments begin at [2], not [0].
reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 2. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="trimming/exactly-to-the-offset" file="cases/trimming/exactly-to-the-offset.yaml" time="0.049">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">exact at step 8: segments begin at [2, 4, 5], not [0, 4, 5].
reads-consistent at step 4: a read from offset 0 is not out of range, though the start is 2. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)
expect at step 7: the read gave no error, not out-of-range. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="trimming/frees-many-segments-at-once" file="cases/trimming/frees-many-segments-at-once.yaml" time="0.022">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">exact at step 5: segments begin at [3], not [3, 4].
reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 3. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="trimming/frees-segments-under-compact" file="cases/trimming/frees-segments-under-compact.yaml" time="0.038">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">reads-consistent at step 4: a read from offset 0 is not out of range, though the start is 2. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="trimming/frees-whole-segments" file="cases/trimming/frees-whole-segments.yaml" time="0.062">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">exact at step 7: segments begin at [3, 4], not [0, 2, 4].
exact at step 9: segments begin at [3, 4], not [2, 4].
reads-consistent at step 6: a read from offset 0 is not out of range, though the start is 3. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="trimming/inside-an-active-batch" file="cases/trimming/inside-an-active-batch.yaml" time="0.034">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 1. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="trimming/into-a-gap" file="cases/trimming/into-a-gap.yaml" time="0.103">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">exact at step 6: the start offset is 3, not 2.
reads-consistent at step 3: a read from offset 0 is not out of range, though the start is 3. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="trimming/never-goes-back" file="cases/trimming/never-goes-back.yaml" time="0.015">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">reads-consistent at step 4: a read from offset 0 is not out of range, though the start is 2. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="trimming/then-compaction" file="cases/trimming/then-compaction.yaml" time="0.026">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">exact at step 5: the start offset is 3, not 2.
exact at step 5: segments begin at [3, 4], not [0, 4].
reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 2. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="trimming/then-retention" file="cases/trimming/then-retention.yaml" time="0.101">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">reads-consistent at step 6: a read from offset 0 is not out of range, though the start is 3. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="trimming/under-an-empty-policy" file="cases/trimming/under-an-empty-policy.yaml" time="0.080">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">reads-consistent at step 4: a read from offset 0 is not out of range, though the start is 2. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="values/binary-through-a-rewrite" file="cases/values/binary-through-a-rewrite.yaml" time="0.069">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 1. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="values/empty-and-null-alternate" file="cases/values/empty-and-null-alternate.yaml" time="0.071">
      <skipped message="waived: An empty value is read as null, and compacted as a delete (findings/empty-value-is-purged.yaml).">records-intact at step 1: a=&#34;&#34; (offset 0) is read with the value ∅, but it was appended with &#34;&#34;. (waived: An empty value is read as null, and compacted as a delete (findings/empty-value-is-purged.yaml).)
records-intact at step 1: b=&#34;&#34; (offset 3) is read with the value ∅, but it was appended with &#34;&#34;. (waived: An empty value is read as null, and compacted as a delete (findings/empty-value-is-purged.yaml).)
reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 1. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)
expect at step 3: a replay ends with no b instead of b=&#34;&#34;. (waived: An empty value is read as null, and compacted as a delete (findings/empty-value-is-purged.yaml).)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="values/empty-is-not-a-tombstone" file="cases/values/empty-is-not-a-tombstone.yaml" time="0.067">
      <skipped message="waived: An empty value is read as null, and compacted as a delete (findings/empty-value-is-purged.yaml).">records-intact at step 1: a=&#34;&#34; (offset 1) is read with the value ∅, but it was appended with &#34;&#34;. (waived: An empty value is read as null, and compacted as a delete (findings/empty-value-is-purged.yaml).)
records-intact at step 1: c=&#34;&#34; (offset 4) is read with the value ∅, but it was appended with &#34;&#34;. (waived: An empty value is read as null, and compacted as a delete (findings/empty-value-is-purged.yaml).)
reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 1. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)
latest-survives at step 5: a=&#34;&#34; (offset 1) is gone, though it is the latest committed value of its key and no retention limit or delete-records reached it. (waived: An empty value is read as null, and compacted as a delete (findings/empty-value-is-purged.yaml).)
latest-survives at step 5: c=&#34;&#34; (offset 4) is gone, though it is the latest committed value of its key and no retention limit or delete-records reached it. (waived: An empty value is read as null, and compacted as a delete (findings/empty-value-is-purged.yaml).)
retention-respected at step 5: a=&#34;&#34; (offset 1) is gone, though cleanup.policy does not include delete. (waived: An empty value is read as null, and compacted as a delete (findings/empty-value-is-purged.yaml).)
retention-respected at step 5: c=&#34;&#34; (offset 4) is gone, though cleanup.policy does not include delete. (waived: An empty value is read as null, and compacted as a delete (findings/empty-value-is-purged.yaml).)
expect at step 6: the read gave offsets [], not [1, 4]. (waived: An empty value is read as null, and compacted as a delete (findings/empty-value-is-purged.yaml).)
expect at step 6: a replay ends with no a instead of a=&#34;&#34;; no c instead of c=&#34;&#34;. (waived: An empty value is read as null, and compacted as a delete (findings/empty-value-is-purged.yaml).)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="values/length-boundaries" file="cases/values/length-boundaries.yaml" time="0.025">
      <skipped message="waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.">reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 1. (waived: Consume from a deleted offset goes on at the next message, as documented, at the front of the log too.)</skipped>
    </testcase>
    <testcase classname="klevdb 0.12.1" name="values/look-like-null" file="cases/values/look-like-null.yaml" time="0.055">
    </testcase>
  </testsuite>
  <testsuite name="liftbridge 1.9.0" tests="376" failures="0" errors="0" time="13.727" skipped="296">
    <testcase classname="liftbridge 1.9.0" name="active/beside-dirty-segments" file="cases/active/beside-dirty-segments.yaml" time="0.034">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.">exact at step 6: the read gave offsets [4, 5, 6, 7, 8], not [3, 4, 5, 6, 7, 8].
reads-consistent at step 5: a read from offset 0 is not out of range, though the start is 4. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="active/duplicates-stay" file="cases/active/duplicates-stay.yaml" time="0.015">
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="active/long-active-segment" file="cases/active/long-active-segment.yaml" time="0.014">
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="active/old-tombstone-stays" file="cases/active/old-tombstone-stays.yaml" time="0.000">
      <skipped message="the log has no setting like delete.retention.ms">the log has no setting like delete.retention.ms</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="active/overdue-stays" file="cases/active/overdue-stays.yaml" time="0.001">
      <skipped message="the log has no setting like max.compaction.lag.ms">the log has no setting like max.compaction.lag.ms</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="active/pass-stops-at-the-base" file="cases/active/pass-stops-at-the-base.yaml" time="0.102">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.">exact at step 5: segments begin at [3], not [0, 3].
exact at step 5: the read gave offsets [3, 4, 5, 6], not [2, 3, 4, 5, 6].
reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 2. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="active/rolled-by-size" file="cases/active/rolled-by-size.yaml" time="0.007">
      <system-out>exact at step 3: segments begin at [0], not [0, 3].
exact at step 3: the read gave offsets [0, 1, 2, 3, 4], not [2, 3, 4].</system-out>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="batches/duplicates-inside" file="cases/batches/duplicates-inside.yaml" time="0.040">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.">reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 3. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="batches/long-batch" file="cases/batches/long-batch.yaml" time="0.060">
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="batches/loses-everything" file="cases/batches/loses-everything.yaml" time="0.058">
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="batches/loses-first" file="cases/batches/loses-first.yaml" time="0.040">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.">exact at step 5: segments hold [138, 0] bytes, not [149, 0].
reads-consistent at step 3: a read from offset 0 is not out of range, though the start is 1. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="batches/loses-last" file="cases/batches/loses-last.yaml" time="0.060">
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="batches/loses-middle" file="cases/batches/loses-middle.yaml" time="0.057">
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="batches/shrinks-pass-by-pass" file="cases/batches/shrinks-pass-by-pass.yaml" time="0.272">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.">reads-consistent at step 5: a read from offset 0 is not out of range, though the start is 2. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="batches/tombstone-expires-beside-values" file="cases/batches/tombstone-expires-beside-values.yaml" time="0.000">
      <skipped message="the log has no setting like delete.retention.ms">the log has no setting like delete.retention.ms</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="bounded-map/fills-inside-a-batch" file="cases/bounded-map/fills-inside-a-batch.yaml" time="0.003">
      <skipped message="the log has no setting like min.cleanable.dirty.ratio">the log has no setting like min.cleanable.dirty.ratio</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="bounded-map/later-segments-wait" file="cases/bounded-map/later-segments-wait.yaml" time="0.001">
      <skipped message="the log has no setting like min.cleanable.dirty.ratio">the log has no setting like min.cleanable.dirty.ratio</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="bounded-map/split-segment-counts-twice" file="cases/bounded-map/split-segment-counts-twice.yaml" time="0.000">
      <skipped message="the log has no setting like retcon.dedupe.keys">the log has no setting like retcon.dedupe.keys</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="bounded-map/stops-at-a-repeated-key" file="cases/bounded-map/stops-at-a-repeated-key.yaml" time="0.000">
      <skipped message="the log has no setting like min.cleanable.dirty.ratio">the log has no setting like min.cleanable.dirty.ratio</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="bounded-map/tombstone-beyond-the-map-stays" file="cases/bounded-map/tombstone-beyond-the-map-stays.yaml" time="0.001">
      <skipped message="the log has no setting like delete.retention.ms">the log has no setting like delete.retention.ms</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="bugs/automq-304-latest-values-lost" file="cases/bugs/automq-304-latest-values-lost.yaml" time="0.208">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.">exact at step 6: segments begin at [18, 24, 36, 42, 48, 54, 60], not [0, 21, 24, 27, 39, 42, 45, 48, 51, 54, 57, 60].
reads-consistent at step 4: a read from offset 0 is not out of range, though the start is 20. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="bugs/kafka-13727-abort-beyond-the-map" file="cases/bugs/kafka-13727-abort-beyond-the-map.yaml" time="0.000">
      <skipped message="needs transactions">needs transactions</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="bugs/kafka-14055-key-like-a-marker" file="cases/bugs/kafka-14055-key-like-a-marker.yaml" time="0.000">
      <skipped message="needs transactions">needs transactions</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="bugs/kafka-17076-end-offset-lost" file="cases/bugs/kafka-17076-end-offset-lost.yaml" time="0.007">
      <skipped message="the log has no setting like delete.retention.ms">the log has no setting like delete.retention.ms</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="bugs/kafka-3802-restart-resets-age" file="cases/bugs/kafka-3802-restart-resets-age.yaml" time="0.094">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.">reads-consistent at step 10: a read from offset 0 is not out of range, though the start is 1. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="bugs/kafka-3894-more-keys-than-the-map" file="cases/bugs/kafka-3894-more-keys-than-the-map.yaml" time="0.005">
      <skipped message="the log has no setting like min.cleanable.dirty.ratio">the log has no setting like min.cleanable.dirty.ratio</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="bugs/kafka-4099-roll-on-every-append" file="cases/bugs/kafka-4099-roll-on-every-append.yaml" time="0.018">
      <system-out>exact at step 3: segments begin at [0, 1, 2], not [0].</system-out>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="bugs/kafka-7385-only-empty-batches" file="cases/bugs/kafka-7385-only-empty-batches.yaml" time="0.000">
      <skipped message="needs transactions">needs transactions</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="bugs/kafka-8351-marker-dropped-before-its-data" file="cases/bugs/kafka-8351-marker-dropped-before-its-data.yaml" time="0.000">
      <skipped message="needs transactions">needs transactions</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="bugs/kafka-8522-tombstone-never-expires" file="cases/bugs/kafka-8522-tombstone-never-expires.yaml" time="0.000">
      <skipped message="the log has no setting like delete.retention.ms">the log has no setting like delete.retention.ms</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="bugs/kfake-backdated-batch-erases-fresh-data" file="cases/bugs/kfake-backdated-batch-erases-fresh-data.yaml" time="0.030">
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="bugs/kfake-keyless-acknowledged" file="cases/bugs/kfake-keyless-acknowledged.yaml" time="0.045">
      <skipped message="waived: Keys are optional, and compaction is documented to retain every message that has none.">expect at step 1: the step should be refused as invalid-record, but the log accepted it. (waived: Keys are optional, and compaction is documented to retain every message that has none.)
keyless-rejected at step 1: ∅=v has no key, and was acknowledged at offset 0 though cleanup.policy includes compact. (waived: Keys are optional, and compaction is documented to retain every message that has none.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="bugs/kfake-minimum-lag-ignored" file="cases/bugs/kfake-minimum-lag-ignored.yaml" time="0.004">
      <skipped message="the log has no setting like min.compaction.lag.ms">the log has no setting like min.compaction.lag.ms</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="bugs/kfake-open-transaction-displaces" file="cases/bugs/kfake-open-transaction-displaces.yaml" time="0.000">
      <skipped message="needs transactions">needs transactions</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="bugs/kfake-retention-on-a-compacted-log" file="cases/bugs/kfake-retention-on-a-compacted-log.yaml" time="0.046">
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="bugs/kfake-rewritten-batch-expires-early" file="cases/bugs/kfake-rewritten-batch-expires-early.yaml" time="0.069">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.">reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 1. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="bugs/kfake-value-and-tombstone-go-together" file="cases/bugs/kfake-value-and-tombstone-go-together.yaml" time="0.005">
      <skipped message="the log has no setting like delete.retention.ms">the log has no setting like delete.retention.ms</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="bugs/klevdb-empty-value-purged" file="cases/bugs/klevdb-empty-value-purged.yaml" time="0.007">
      <skipped message="the log has no setting like delete.retention.ms">the log has no setting like delete.retention.ms</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="bugs/klevdb-future-record-holds-tombstones" file="cases/bugs/klevdb-future-record-holds-tombstones.yaml" time="0.000">
      <skipped message="the log has no setting like delete.retention.ms">the log has no setting like delete.retention.ms</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="bugs/klevdb-keyless-displaces-the-empty-key" file="cases/bugs/klevdb-keyless-displaces-the-empty-key.yaml" time="0.044">
      <skipped message="waived: A message with no key displaces the empty key (findings/keyless-message-displaces-the-empty-key.yaml).">expect at step 2: the step should be refused as invalid-record, but the log accepted it. (waived: Keys are optional, and compaction is documented to retain every message that has none.)
keyless-rejected at step 2: ∅=other has no key, and was acknowledged at offset 1 though cleanup.policy includes compact. (waived: Keys are optional, and compaction is documented to retain every message that has none.)
latest-survives at step 4: &#34;&#34;=kept (offset 0) is gone, though it is the latest committed value of its key and no retention limit or delete-records reached it. (waived: A message with no key displaces the empty key (findings/keyless-message-displaces-the-empty-key.yaml).)
retention-respected at step 4: &#34;&#34;=kept (offset 0) is gone, though cleanup.policy does not include delete. (waived: A message with no key displaces the empty key (findings/keyless-message-displaces-the-empty-key.yaml).)
reads-consistent at step 4: a read from offset 0 is not out of range, though the start is 1. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="bugs/liftbridge-active-segment-deleted" file="cases/bugs/liftbridge-active-segment-deleted.yaml" time="0.009">
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="bugs/liftbridge-age-from-the-last-record" file="cases/bugs/liftbridge-age-from-the-last-record.yaml" time="0.028">
      <skipped message="waived: A segment ages from its last message, not its newest (findings/segment-ages-from-its-last-message.yaml).">retention-respected at step 2: a=1 (offset 0) is gone, though its age, 0ms, is not above 1h (retention.ms), and retention.bytes is unlimited. (waived: A segment ages from its last message, not its newest (findings/segment-ages-from-its-last-message.yaml).)
retention-respected at step 2: b=1 (offset 1) is gone, though its age, 0ms, is not above 1h (retention.ms), and retention.bytes is unlimited. (waived: A segment ages from its last message, not its newest (findings/segment-ages-from-its-last-message.yaml).)
reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 3. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)
expect at step 3: the read gave offsets [], not [0, 1, 2]. (waived: A segment ages from its last message, not its newest (findings/segment-ages-from-its-last-message.yaml).)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="bugs/liftbridge-keyless-displaces-the-empty-key" file="cases/bugs/liftbridge-keyless-displaces-the-empty-key.yaml" time="0.064">
      <skipped message="waived: A message with no key displaces the empty key (findings/keyless-message-displaces-the-empty-key.yaml).">exact at step 5: the read gave offsets [1, 2], not [0, 2].
latest-survives at step 3: &#34;&#34;=kept (offset 0) is gone, though it is the latest committed value of its key and no retention limit or delete-records reached it. (waived: A message with no key displaces the empty key (findings/keyless-message-displaces-the-empty-key.yaml).)
retention-respected at step 3: &#34;&#34;=kept (offset 0) is gone, though cleanup.policy does not include delete. (waived: A message with no key displaces the empty key (findings/keyless-message-displaces-the-empty-key.yaml).)
reads-consistent at step 3: a read from offset 0 is not out of range, though the start is 1. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)
expect at step 4: a replay ends with no &#34;&#34; instead of &#34;&#34;=kept. (waived: A message with no key displaces the empty key (findings/keyless-message-displaces-the-empty-key.yaml).)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="bugs/liftbridge-null-header-value" file="cases/bugs/liftbridge-null-header-value.yaml" time="0.007">
      <skipped message="waived: Reading a null header value panics (findings/null-header-value-panics.yaml).">expect at step 1: a call to read or settle the log should succeed, but it answered internal: panic: runtime error: slice bounds out of range [25:24] (waived: Reading a null header value panics (findings/null-header-value-panics.yaml).)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="bugs/nats-4445-tightened-limit" file="cases/bugs/nats-4445-tightened-limit.yaml" time="0.066">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.">exact at step 6: the start offset is 9, not 8.
exact at step 6: the read gave offsets [9], not [8, 9].
reads-consistent at step 5: a read from offset 0 is not out of range, though the start is 9. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="bugs/nats-8505-deleted-value-returns" file="cases/bugs/nats-8505-deleted-value-returns.yaml" time="0.002">
      <skipped message="the log has no setting like delete.retention.ms">the log has no setting like delete.retention.ms</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="bugs/pulsar-25817-tombstone-outside-a-batch" file="cases/bugs/pulsar-25817-tombstone-outside-a-batch.yaml" time="0.000">
      <skipped message="the log has no setting like delete.retention.ms">the log has no setting like delete.retention.ms</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="bugs/redpanda-11922-client-time-holds-retention" file="cases/bugs/redpanda-11922-client-time-holds-retention.yaml" time="0.001">
      <skipped message="the log has no setting like message.timestamp.type">the log has no setting like message.timestamp.type</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="bugs/redpanda-13609-trailing-marker" file="cases/bugs/redpanda-13609-trailing-marker.yaml" time="0.000">
      <skipped message="needs transactions">needs transactions</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="bugs/tansu-default-retention" file="cases/bugs/tansu-default-retention.yaml" time="0.033">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.">reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 1. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="classics/interview-exercise" file="cases/classics/interview-exercise.yaml" time="0.077">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.">exact at step 6: the read gave offsets [3, 4], not [2, 3, 4].
exact at step 10: the read gave offsets [3, 4], not [2, 4].
exact at step 14: the read gave offsets [3, 4], not [4].
reads-consistent at step 4: a read from offset 0 is not out of range, though the start is 3. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="classics/interview-exercise-idle" file="cases/classics/interview-exercise-idle.yaml" time="0.042">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.">exact at step 9: the read gave offsets [3, 4], not [2, 3, 4].
reads-consistent at step 4: a read from offset 0 is not out of range, though the start is 3. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="classics/interview-exercise-settled" file="cases/classics/interview-exercise-settled.yaml" time="0.073">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset. There are no tombstones: compaction is documented to retain the last message of each key, whatever its value.">reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 3. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)
tombstone-expires at step 5: the tombstone k2=∅ (offset 3) is still there 2d after a settle at which it was cleanable. It had to go after 1d (delete.retention.ms). (waived: There are no tombstones: compaction is documented to retain the last message of each key, whatever its value.)
expect at step 6: the read gave offsets [3, 4], not [4]. (waived: There are no tombstones: compaction is documented to retain the last message of each key, whatever its value.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="classics/interview-exercise-to-the-millisecond" file="cases/classics/interview-exercise-to-the-millisecond.yaml" time="0.052">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.">exact at step 8: the read gave offsets [3, 4], not [2, 3, 4].
exact at step 12: the read gave offsets [3, 4], not [2, 4].
reads-consistent at step 4: a read from offset 0 is not out of range, though the start is 3. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="classics/toy-six-record" file="cases/classics/toy-six-record.yaml" time="0.052">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.">exact at step 6: the read gave offsets [2, 4, 5], not [1, 2, 4, 5].
exact at step 10: the read gave offsets [2, 4, 5], not [1, 2, 5].
reads-consistent at step 4: a read from offset 0 is not out of range, though the start is 2. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="classics/toy-six-record-idle" file="cases/classics/toy-six-record-idle.yaml" time="0.095">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.">exact at step 8: the read gave offsets [2, 4, 5], not [1, 2, 4, 5].
exact at step 13: the read gave offsets [2, 4, 5, 6], not [2, 5, 6].
reads-consistent at step 4: a read from offset 0 is not out of range, though the start is 2. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="compaction/across-segments" file="cases/compaction/across-segments.yaml" time="0.081">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.">exact at step 2: segments begin at [0, 3], not [0, 2, 4].
exact at step 5: segments begin at [0, 3, 6], not [0, 4, 6].
reads-consistent at step 3: a read from offset 0 is not out of range, though the start is 1. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="compaction/empty-log" file="cases/compaction/empty-log.yaml" time="0.020">
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="compaction/equal-values" file="cases/compaction/equal-values.yaml" time="0.048">
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="compaction/hot-key" file="cases/compaction/hot-key.yaml" time="0.123">
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="compaction/incremental-passes" file="cases/compaction/incremental-passes.yaml" time="0.005">
      <skipped message="the log has no setting like min.cleanable.dirty.ratio">the log has no setting like min.cleanable.dirty.ratio</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="compaction/large-values" file="cases/compaction/large-values.yaml" time="0.179">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.">reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 1. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="compaction/last-write-wins" file="cases/compaction/last-write-wins.yaml" time="0.110">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.">exact at step 4: the start offset is 3, not 0.
reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 3. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="compaction/many-keys" file="cases/compaction/many-keys.yaml" time="0.316">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.">reads-consistent at step 4: a read from offset 0 is not out of range, though the start is 2. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="compaction/nothing-to-remove" file="cases/compaction/nothing-to-remove.yaml" time="0.107">
      <system-out>exact at step 7: segments begin at [0, 1, 4], not [0, 4].</system-out>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="compaction/order-is-not-key-order" file="cases/compaction/order-is-not-key-order.yaml" time="0.080">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.">reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 3. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="compaction/successor-still-active" file="cases/compaction/successor-still-active.yaml" time="0.071">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.">exact at step 6: the read gave offsets [2, 3], not [0, 2, 3].
reads-consistent at step 4: a read from offset 0 is not out of range, though the start is 2. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="compaction/untouched-keys-outlive-passes" file="cases/compaction/untouched-keys-outlive-passes.yaml" time="0.188">
      <system-out>exact at step 8: segments begin at [0, 3, 5, 6], not [0, 6].</system-out>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="compaction/update-reaches-cleaned-part" file="cases/compaction/update-reaches-cleaned-part.yaml" time="0.166">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.">reads-consistent at step 7: a read from offset 0 is not out of range, though the start is 3. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="compaction/years-old-value" file="cases/compaction/years-old-value.yaml" time="0.075">
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="headers/are-not-part-of-the-key" file="cases/headers/are-not-part-of-the-key.yaml" time="0.003">
      <skipped message="the log has no setting like delete.retention.ms">the log has no setting like delete.retention.ms</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="headers/many-survive-a-rewrite" file="cases/headers/many-survive-a-rewrite.yaml" time="0.015">
      <skipped message="headers are a map, with no order and no repeats">headers are a map, with no order and no repeats</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="headers/repeated-null-and-empty" file="cases/headers/repeated-null-and-empty.yaml" time="0.009">
      <skipped message="headers are a map, with no order and no repeats">headers are a map, with no order and no repeats</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="headers/through-a-rewrite" file="cases/headers/through-a-rewrite.yaml" time="0.042">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.">reads-consistent at step 3: a read from offset 0 is not out of range, though the start is 1. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="keyless/accepted-under-delete" file="cases/keyless/accepted-under-delete.yaml" time="0.027">
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="keyless/policy-switched" file="cases/keyless/policy-switched.yaml" time="0.064">
      <skipped message="waived: Keys are optional, and compaction is documented to retain every message that has none.">expect at step 3: the step should be refused as invalid-record, but the log accepted it. (waived: Keys are optional, and compaction is documented to retain every message that has none.)
keyless-rejected at step 3: ∅=2 has no key, and was acknowledged at offset 2 though cleanup.policy includes compact. (waived: Keys are optional, and compaction is documented to retain every message that has none.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="keyless/refused" file="cases/keyless/refused.yaml" time="0.008">
      <skipped message="waived: Keys are optional, and compaction is documented to retain every message that has none.">expect at step 1: the step should be refused as invalid-record, but the log accepted it. (waived: Keys are optional, and compaction is documented to retain every message that has none.)
keyless-rejected at step 1: ∅=1 has no key, and was acknowledged at offset 0 though cleanup.policy includes compact. (waived: Keys are optional, and compaction is documented to retain every message that has none.)
keyless-rejected at step 3: ∅=2 has no key, and was acknowledged at offset 2 though cleanup.policy includes compact. (waived: Keys are optional, and compaction is documented to retain every message that has none.)
keyless-rejected at step 3: ∅=&#34;&#34; has no key, and was acknowledged at offset 3 though cleanup.policy includes compact. (waived: Keys are optional, and compaction is documented to retain every message that has none.)
keyless-rejected at step 3: ∅=∅ has no key, and was acknowledged at offset 4 though cleanup.policy includes compact. (waived: Keys are optional, and compaction is documented to retain every message that has none.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="keyless/refused-in-a-transaction" file="cases/keyless/refused-in-a-transaction.yaml" time="0.000">
      <skipped message="needs transactions">needs transactions</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="keyless/refused-under-both-policies" file="cases/keyless/refused-under-both-policies.yaml" time="0.013">
      <skipped message="waived: Keys are optional, and compaction is documented to retain every message that has none.">expect at step 1: the step should be refused as invalid-record, but the log accepted it. (waived: Keys are optional, and compaction is documented to retain every message that has none.)
keyless-rejected at step 1: ∅=1 has no key, and was acknowledged at offset 1 though cleanup.policy includes compact. (waived: Keys are optional, and compaction is documented to retain every message that has none.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="keyless/whole-batch-refused" file="cases/keyless/whole-batch-refused.yaml" time="0.066">
      <skipped message="waived: Keys are optional, and compaction is documented to retain every message that has none. A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.">expect at step 2: the step should be refused as invalid-record, but the log accepted it. (waived: Keys are optional, and compaction is documented to retain every message that has none.)
keyless-rejected at step 2: ∅=1 has no key, and was acknowledged at offset 1 though cleanup.policy includes compact. (waived: Keys are optional, and compaction is documented to retain every message that has none.)
keyless-rejected at step 3: ∅=2 has no key, and was acknowledged at offset 5 though cleanup.policy includes compact. (waived: Keys are optional, and compaction is documented to retain every message that has none.)
keyless-rejected at step 4: ∅=3 has no key, and was acknowledged at offset 9 though cleanup.policy includes compact. (waived: Keys are optional, and compaction is documented to retain every message that has none.)
reads-consistent at step 6: a read from offset 0 is not out of range, though the start is 1. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="keys/case-and-space" file="cases/keys/case-and-space.yaml" time="0.072">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.">reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 1. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="keys/differ-in-the-middle" file="cases/keys/differ-in-the-middle.yaml" time="0.061">
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="keys/empty-key" file="cases/keys/empty-key.yaml" time="0.113">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.">reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 1. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="keys/hash-collisions" file="cases/keys/hash-collisions.yaml" time="0.046">
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="keys/long" file="cases/keys/long.yaml" time="0.074">
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="keys/longer-than-16-bits" file="cases/keys/longer-than-16-bits.yaml" time="0.075">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.">reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 1. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="keys/look-like-numbers" file="cases/keys/look-like-numbers.yaml" time="0.050">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.">reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 1. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="keys/not-text" file="cases/keys/not-text.yaml" time="0.052">
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="keys/prefixes" file="cases/keys/prefixes.yaml" time="0.054">
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="keys/unicode-look-alikes" file="cases/keys/unicode-look-alikes.yaml" time="0.078">
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="keys/zero-bytes" file="cases/keys/zero-bytes.yaml" time="0.050">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.">reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 1. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="lag/backdated-within-a-long-lag" file="cases/lag/backdated-within-a-long-lag.yaml" time="0.002">
      <skipped message="the log has no setting like min.compaction.lag.ms">the log has no setting like min.compaction.lag.ms</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="lag/counts-from-the-timestamp" file="cases/lag/counts-from-the-timestamp.yaml" time="0.000">
      <skipped message="the log has no setting like min.compaction.lag.ms">the log has no setting like min.compaction.lag.ms</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="lag/does-not-hold-retention" file="cases/lag/does-not-hold-retention.yaml" time="0.000">
      <skipped message="the log has no setting like min.compaction.lag.ms">the log has no setting like min.compaction.lag.ms</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="lag/emptied-segment-ages-from-its-last-write" file="cases/lag/emptied-segment-ages-from-its-last-write.yaml" time="0.000">
      <skipped message="the log has no setting like min.compaction.lag.ms">the log has no setting like min.compaction.lag.ms</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="lag/future-timestamp" file="cases/lag/future-timestamp.yaml" time="0.000">
      <skipped message="the log has no setting like min.compaction.lag.ms">the log has no setting like min.compaction.lag.ms</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="lag/old-segment-then-young" file="cases/lag/old-segment-then-young.yaml" time="0.000">
      <skipped message="the log has no setting like min.compaction.lag.ms">the log has no setting like min.compaction.lag.ms</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="lag/one-millisecond" file="cases/lag/one-millisecond.yaml" time="0.000">
      <skipped message="the log has no setting like min.compaction.lag.ms">the log has no setting like min.compaction.lag.ms</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="lag/outlasts-a-tombstones-stay" file="cases/lag/outlasts-a-tombstones-stay.yaml" time="0.000">
      <skipped message="the log has no setting like delete.retention.ms">the log has no setting like delete.retention.ms</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="lag/overdue-but-young" file="cases/lag/overdue-but-young.yaml" time="0.000">
      <skipped message="the log has no setting like max.compaction.lag.ms">the log has no setting like max.compaction.lag.ms</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="lag/past-32-bits" file="cases/lag/past-32-bits.yaml" time="0.001">
      <skipped message="the log has no setting like min.compaction.lag.ms">the log has no setting like min.compaction.lag.ms</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="lag/protects-then-releases" file="cases/lag/protects-then-releases.yaml" time="0.000">
      <skipped message="the log has no setting like min.compaction.lag.ms">the log has no setting like min.compaction.lag.ms</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="lag/to-the-millisecond" file="cases/lag/to-the-millisecond.yaml" time="0.012">
      <skipped message="the log has no setting like min.compaction.lag.ms">the log has no setting like min.compaction.lag.ms</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="lag/young-record-in-an-old-segment" file="cases/lag/young-record-in-an-old-segment.yaml" time="0.000">
      <skipped message="the log has no setting like min.compaction.lag.ms">the log has no setting like min.compaction.lag.ms</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="lag/young-record-in-the-middle" file="cases/lag/young-record-in-the-middle.yaml" time="0.001">
      <skipped message="the log has no setting like min.compaction.lag.ms">the log has no setting like min.compaction.lag.ms</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="lag/young-segment-then-old" file="cases/lag/young-segment-then-old.yaml" time="0.000">
      <skipped message="the log has no setting like min.compaction.lag.ms">the log has no setting like min.compaction.lag.ms</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="lag/zero-protects-nothing" file="cases/lag/zero-protects-nothing.yaml" time="0.052">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.">reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 1. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="lifecycles/a-hundred-daily-passes" file="cases/lifecycles/a-hundred-daily-passes.yaml" time="0.001">
      <skipped message="the log has no setting like delete.retention.ms">the log has no setting like delete.retention.ms</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="lifecycles/compaction" file="cases/lifecycles/compaction.yaml" time="0.001">
      <skipped message="the log has no setting like delete.retention.ms">the log has no setting like delete.retention.ms</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="lifecycles/compaction-across-restarts" file="cases/lifecycles/compaction-across-restarts.yaml" time="0.000">
      <skipped message="the log has no setting like delete.retention.ms">the log has no setting like delete.retention.ms</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="lifecycles/compaction-after-retention" file="cases/lifecycles/compaction-after-retention.yaml" time="0.008">
      <skipped message="the log has no setting like delete.retention.ms">the log has no setting like delete.retention.ms</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="lifecycles/compaction-after-trimming" file="cases/lifecycles/compaction-after-trimming.yaml" time="0.000">
      <skipped message="needs delete-records">needs delete-records</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="lifecycles/compaction-in-transactions" file="cases/lifecycles/compaction-in-transactions.yaml" time="0.000">
      <skipped message="needs transactions">needs transactions</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="lifecycles/compaction-of-a-long-log" file="cases/lifecycles/compaction-of-a-long-log.yaml" time="0.002">
      <skipped message="the log has no setting like delete.retention.ms">the log has no setting like delete.retention.ms</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="lifecycles/compaction-of-odd-records" file="cases/lifecycles/compaction-of-odd-records.yaml" time="0.001">
      <skipped message="the log has no setting like delete.retention.ms">the log has no setting like delete.retention.ms</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="lifecycles/compaction-pass-after-pass" file="cases/lifecycles/compaction-pass-after-pass.yaml" time="0.000">
      <skipped message="the log has no setting like delete.retention.ms">the log has no setting like delete.retention.ms</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="lifecycles/compaction-under-log-append-time" file="cases/lifecycles/compaction-under-log-append-time.yaml" time="0.001">
      <skipped message="the log has no setting like delete.retention.ms">the log has no setting like delete.retention.ms</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="lifecycles/compaction-with-a-lag" file="cases/lifecycles/compaction-with-a-lag.yaml" time="0.001">
      <skipped message="the log has no setting like delete.retention.ms">the log has no setting like delete.retention.ms</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="lifecycles/compaction-with-odd-times" file="cases/lifecycles/compaction-with-odd-times.yaml" time="0.000">
      <skipped message="the log has no setting like delete.retention.ms">the log has no setting like delete.retention.ms</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="lifecycles/retention" file="cases/lifecycles/retention.yaml" time="0.098">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.">exact at step 3: the start offset is 30, not 25.
exact at step 6: the start offset is 30, not 25.
reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 30. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="lifecycles/retention-after-trimming" file="cases/lifecycles/retention-after-trimming.yaml" time="0.000">
      <skipped message="needs delete-records">needs delete-records</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="lifecycles/retention-of-transactions" file="cases/lifecycles/retention-of-transactions.yaml" time="0.000">
      <skipped message="needs transactions">needs transactions</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="lifecycles/retention-under-log-append-time" file="cases/lifecycles/retention-under-log-append-time.yaml" time="0.000">
      <skipped message="the log has no setting like message.timestamp.type">the log has no setting like message.timestamp.type</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="limits/batch-size-to-the-byte" file="cases/limits/batch-size-to-the-byte.yaml" time="0.003">
      <skipped message="the log has no setting like max.message.bytes">the log has no setting like max.message.bytes</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="limits/future-timestamp-to-the-millisecond" file="cases/limits/future-timestamp-to-the-millisecond.yaml" time="0.000">
      <skipped message="the log has no setting like message.timestamp.after.max.ms">the log has no setting like message.timestamp.after.max.ms</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="limits/larger-than-a-segment" file="cases/limits/larger-than-a-segment.yaml" time="0.011">
      <system-out>exact at step 2: the step should be refused as invalid-record, but the log accepted it.</system-out>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="limits/past-timestamp-to-the-millisecond" file="cases/limits/past-timestamp-to-the-millisecond.yaml" time="0.007">
      <skipped message="the log has no setting like message.timestamp.before.max.ms">the log has no setting like message.timestamp.before.max.ms</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="limits/refused-batch-displaces-nothing" file="cases/limits/refused-batch-displaces-nothing.yaml" time="0.003">
      <skipped message="the log has no setting like max.message.bytes">the log has no setting like max.message.bytes</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="merging/by-size-before-cleaning" file="cases/merging/by-size-before-cleaning.yaml" time="0.064">
      <system-out>exact at step 4: segments begin at [0, 4, 8], not [0, 2, 4, 6, 8].
exact at step 7: segments begin at [0, 4, 8], not [0, 8].</system-out>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="merging/exact-fit" file="cases/merging/exact-fit.yaml" time="0.071">
      <system-out>exact at step 9: segments begin at [0, 2, 4, 5], not [0, 4, 5].</system-out>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="merging/last-batch-leaves-a-header" file="cases/merging/last-batch-leaves-a-header.yaml" time="0.005">
      <skipped message="the log has no setting like delete.retention.ms">the log has no setting like delete.retention.ms</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="merging/limited-by-the-offset-index" file="cases/merging/limited-by-the-offset-index.yaml" time="0.000">
      <skipped message="the log has no setting like index.interval.bytes">the log has no setting like index.interval.bytes</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="merging/limited-by-the-time-index" file="cases/merging/limited-by-the-time-index.yaml" time="0.000">
      <skipped message="the log has no setting like segment.index.bytes">the log has no setting like segment.index.bytes</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="merging/one-byte-over" file="cases/merging/one-byte-over.yaml" time="0.070">
      <system-out>exact at step 9: segments begin at [0, 2, 4, 5], not [0, 2, 5].</system-out>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="merging/stamped-tombstone-grows" file="cases/merging/stamped-tombstone-grows.yaml" time="0.048">
      <system-out>exact at step 7: segments hold [45, 46, 0] bytes, not [72, 70, 0].</system-out>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="myths/any-old-segment-goes" file="cases/myths/any-old-segment-goes.yaml" time="0.034">
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="myths/both-policies-bound-age" file="cases/myths/both-policies-bound-age.yaml" time="0.001">
      <skipped message="the log has no setting like min.cleanable.dirty.ratio">the log has no setting like min.cleanable.dirty.ratio</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="myths/compact-obeys-retention" file="cases/myths/compact-obeys-retention.yaml" time="0.059">
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="myths/compacted-log-takes-keyless" file="cases/myths/compacted-log-takes-keyless.yaml" time="0.019">
      <skipped message="waived: Keys are optional, and compaction is documented to retain every message that has none.">expect at step 2: the step should be refused as invalid-record, but the log accepted it. (waived: Keys are optional, and compaction is documented to retain every message that has none.)
keyless-rejected at step 2: ∅=1 has no key, and was acknowledged at offset 2 though cleanup.policy includes compact. (waived: Keys are optional, and compaction is documented to retain every message that has none.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="myths/compaction-renumbers" file="cases/myths/compaction-renumbers.yaml" time="0.049">
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="myths/delete-retention-keeps-old-values" file="cases/myths/delete-retention-keeps-old-values.yaml" time="0.007">
      <skipped message="the log has no setting like delete.retention.ms">the log has no setting like delete.retention.ms</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="myths/dirty-ratio-counts-duplicates" file="cases/myths/dirty-ratio-counts-duplicates.yaml" time="0.004">
      <skipped message="the log has no setting like min.cleanable.dirty.ratio">the log has no setting like min.cleanable.dirty.ratio</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="myths/max-lag-protects" file="cases/myths/max-lag-protects.yaml" time="0.009">
      <skipped message="the log has no setting like max.compaction.lag.ms">the log has no setting like max.compaction.lag.ms</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="myths/nothing-outlives-retention" file="cases/myths/nothing-outlives-retention.yaml" time="0.025">
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="myths/one-record-for-each-key" file="cases/myths/one-record-for-each-key.yaml" time="0.028">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.">exact at step 6: the read gave offsets [2, 3], not [1, 2, 3].
reads-consistent at step 4: a read from offset 0 is not out of range, though the start is 2. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="myths/reading-deletes" file="cases/myths/reading-deletes.yaml" time="0.035">
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="myths/retention-spares-the-active-segment" file="cases/myths/retention-spares-the-active-segment.yaml" time="0.007">
      <system-out>exact at step 4: the start offset is 0, not 2.
exact at step 4: segments begin at [0], not [2].
exact at step 4: the read gave offsets [0, 1], not [].</system-out>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="myths/segments-roll-by-the-clock" file="cases/myths/segments-roll-by-the-clock.yaml" time="0.015">
      <system-out>exact at step 4: segments begin at [0, 1], not [0].
exact at step 7: segments begin at [0, 1, 2], not [0, 2].</system-out>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="myths/segments-roll-on-a-timer" file="cases/myths/segments-roll-on-a-timer.yaml" time="0.025">
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="myths/size-limit-is-a-ceiling" file="cases/myths/size-limit-is-a-ceiling.yaml" time="0.096">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.">exact at step 4: the read gave offsets [2, 3], not [1, 2, 3].
reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 2. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="myths/tombstone-ages-from-its-write" file="cases/myths/tombstone-ages-from-its-write.yaml" time="0.068">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.">exact at step 13: the read gave offsets [1], not [].
reads-consistent at step 4: a read from offset 0 is not out of range, though the start is 1. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="myths/tombstone-deletes-at-once" file="cases/myths/tombstone-deletes-at-once.yaml" time="0.045">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.">reads-consistent at step 3: a read from offset 0 is not out of range, though the start is 1. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="policies/both-do-their-work" file="cases/policies/both-do-their-work.yaml" time="0.081">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.">reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 1. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="policies/both-in-the-other-order" file="cases/policies/both-in-the-other-order.yaml" time="0.079">
      <skipped message="waived: Keys are optional, and compaction is documented to retain every message that has none. A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.">expect at step 1: the step should be refused as invalid-record, but the log accepted it. (waived: Keys are optional, and compaction is documented to retain every message that has none.)
keyless-rejected at step 1: ∅=1 has no key, and was acknowledged at offset 0 though cleanup.policy includes compact. (waived: Keys are optional, and compaction is documented to retain every message that has none.)
reads-consistent at step 6: a read from offset 0 is not out of range, though the start is 3. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="policies/compact-ignores-size" file="cases/policies/compact-ignores-size.yaml" time="0.059">
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="policies/delete-does-not-compact" file="cases/policies/delete-does-not-compact.yaml" time="0.006">
      <skipped message="the log has no setting like delete.retention.ms">the log has no setting like delete.retention.ms</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="policies/emptied-segment-ages-from-its-last-write" file="cases/policies/emptied-segment-ages-from-its-last-write.yaml" time="0.062">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.">exact at step 8: the start offset is 2, not 0.
exact at step 8: segments begin at [0, 4], not [0, 2, 4].
exact at step 12: segments begin at [0, 4], not [2, 4].
reads-consistent at step 5: a read from offset 0 is not out of range, though the start is 2. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="policies/merged-segment-is-as-young-as-its-newest" file="cases/policies/merged-segment-is-as-young-as-its-newest.yaml" time="0.180">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.">exact at step 9: segments begin at [1, 2], not [0, 2].
exact at step 9: the read gave offsets [1], not [0, 1].
reads-consistent at step 7: a read from offset 0 is not out of range, though the start is 1. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="policies/neither" file="cases/policies/neither.yaml" time="0.038">
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="policies/old-successor-of-a-young-value" file="cases/policies/old-successor-of-a-young-value.yaml" time="0.000">
      <skipped message="the log has no setting like min.cleanable.dirty.ratio">the log has no setting like min.cleanable.dirty.ratio</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="policies/removed-record-no-longer-holds-a-segment" file="cases/policies/removed-record-no-longer-holds-a-segment.yaml" time="0.023">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.">exact at step 4: the read gave offsets [], not [0, 1].
reads-consistent at step 3: a read from offset 0 is not out of range, though the start is 2. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="policies/retention-takes-a-tombstone" file="cases/policies/retention-takes-a-tombstone.yaml" time="0.004">
      <skipped message="the log has no setting like delete.retention.ms">the log has no setting like delete.retention.ms</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="policies/rewrite-does-not-renew-a-segment" file="cases/policies/rewrite-does-not-renew-a-segment.yaml" time="0.040">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.">reads-consistent at step 4: a read from offset 0 is not out of range, though the start is 1. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="questions/why-both-value-and-tombstone" file="cases/questions/why-both-value-and-tombstone.yaml" time="0.045">
      <system-out>exact at step 8: the read gave offsets [0, 2, 3], not [0, 1, 2, 3].</system-out>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="questions/why-did-my-records-vanish" file="cases/questions/why-did-my-records-vanish.yaml" time="0.017">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.">exact at step 4: the start offset is 1, not 2.
exact at step 4: the read gave offsets [1], not [].
reads-consistent at step 3: a read from offset 0 is not out of range, though the start is 1. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="questions/why-did-my-topic-go-empty" file="cases/questions/why-did-my-topic-go-empty.yaml" time="0.010">
      <system-out>exact at step 4: the start offset is 0, not 1.
exact at step 4: the read gave offsets [0], not [].</system-out>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="questions/why-does-it-never-compact" file="cases/questions/why-does-it-never-compact.yaml" time="0.014">
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="questions/why-is-day-old-data-still-here" file="cases/questions/why-is-day-old-data-still-here.yaml" time="0.046">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.">exact at step 7: segments begin at [1, 2], not [0, 2].
exact at step 7: the read gave offsets [1, 2], not [0, 1, 2].
reads-consistent at step 6: a read from offset 0 is not out of range, though the start is 1. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="questions/why-is-nothing-deleted" file="cases/questions/why-is-nothing-deleted.yaml" time="0.003">
      <skipped message="the log has no setting like message.timestamp.after.max.ms">the log has no setting like message.timestamp.after.max.ms</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="questions/why-is-the-tombstone-still-here" file="cases/questions/why-is-the-tombstone-still-here.yaml" time="0.001">
      <skipped message="the log has no setting like delete.retention.ms">the log has no setting like delete.retention.ms</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="readers/across-emptied-segments" file="cases/readers/across-emptied-segments.yaml" time="0.075">
      <system-out>exact at step 4: segments begin at [0, 4], not [0, 1, 2, 3, 4].
exact at step 4: the read gave offsets [0, 4], not [0, 3, 4].</system-out>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="readers/at-the-end" file="cases/readers/at-the-end.yaml" time="0.031">
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="readers/from-every-offset" file="cases/readers/from-every-offset.yaml" time="0.121">
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="readers/gap-at-the-front" file="cases/readers/gap-at-the-front.yaml" time="0.052">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.">exact at step 4: the start offset is 2, not 0.
reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 2. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="readers/gap-at-the-tail" file="cases/readers/gap-at-the-tail.yaml" time="0.000">
      <skipped message="the log has no setting like delete.retention.ms">the log has no setting like delete.retention.ms</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="readers/index-after-a-rewrite" file="cases/readers/index-after-a-rewrite.yaml" time="0.104">
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="readers/inside-a-batch" file="cases/readers/inside-a-batch.yaml" time="0.029">
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="readers/many-segments" file="cases/readers/many-segments.yaml" time="0.048">
      <system-out>exact at step 4: segments begin at [0, 4, 8, 12, 16, 20, 24], not [0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24].</system-out>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="readers/overtaken-by-retention" file="cases/readers/overtaken-by-retention.yaml" time="0.053">
      <skipped message="waived: By design, a read from below the start is not refused.">reads-consistent at step 5: a read from offset 0 is not out of range, though the start is 2. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)
expect at step 6: the read gave no error, not out-of-range. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)
expect at step 7: the read gave no error, not out-of-range. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)
expect at step 10: the read gave offsets [2], not []. (waived: By design, a read from below the start is not refused.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="readers/slow-reader-sees-the-delete" file="cases/readers/slow-reader-sees-the-delete.yaml" time="0.094">
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="readers/too-slow-for-the-delete" file="cases/readers/too-slow-for-the-delete.yaml" time="0.004">
      <skipped message="the log has no setting like delete.retention.ms">the log has no setting like delete.retention.ms</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="restarts/aborted-stays-aborted" file="cases/restarts/aborted-stays-aborted.yaml" time="0.000">
      <skipped message="needs transactions">needs transactions</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="restarts/active-segment-stays-active" file="cases/restarts/active-segment-stays-active.yaml" time="0.056">
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="restarts/after-compaction" file="cases/restarts/after-compaction.yaml" time="0.140">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.">reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 1. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="restarts/after-retention" file="cases/restarts/after-retention.yaml" time="0.074">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.">reads-consistent at step 5: a read from offset 0 is not out of range, though the start is 2. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)
expect at step 9: the read gave no error, not out-of-range. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="restarts/after-size-retention" file="cases/restarts/after-size-retention.yaml" time="0.155">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.">exact at step 5: the start offset is 3, not 2.
exact at step 9: segments begin at [8, 11, 14], not [8, 10, 12, 14].
reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 3. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="restarts/after-trimming" file="cases/restarts/after-trimming.yaml" time="0.000">
      <skipped message="needs delete-records">needs delete-records</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="restarts/checkpoint-survives" file="cases/restarts/checkpoint-survives.yaml" time="0.112">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.">exact at step 10: the read gave offsets [1, 2, 3], not [0, 1, 2, 3].
reads-consistent at step 7: a read from offset 0 is not out of range, though the start is 1. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="restarts/cleaner-still-knows-old-keys" file="cases/restarts/cleaner-still-knows-old-keys.yaml" time="0.129">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.">reads-consistent at step 6: a read from offset 0 is not out of range, though the start is 2. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="restarts/crash-after-one-check" file="cases/restarts/crash-after-one-check.yaml" time="0.039">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.">reads-consistent at step 4: a read from offset 0 is not out of range, though the start is 4. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="restarts/crash-after-one-pass" file="cases/restarts/crash-after-one-pass.yaml" time="0.075">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.">exact at step 8: the read gave offsets [3, 5, 6, 7, 8, 9], not [3, 5, 7, 8, 9].
reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 2. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="restarts/everything-comes-back" file="cases/restarts/everything-comes-back.yaml" time="0.081">
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="restarts/headers-and-timestamps" file="cases/restarts/headers-and-timestamps.yaml" time="0.014">
      <skipped message="headers are a map, with no order and no repeats">headers are a map, with no order and no repeats</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="restarts/index-counts-afresh" file="cases/restarts/index-counts-afresh.yaml" time="0.005">
      <skipped message="the log has no setting like index.interval.bytes">the log has no setting like index.interval.bytes</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="restarts/lag-still-counts" file="cases/restarts/lag-still-counts.yaml" time="0.006">
      <skipped message="the log has no setting like min.compaction.lag.ms">the log has no setting like min.compaction.lag.ms</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="restarts/never-written" file="cases/restarts/never-written.yaml" time="0.029">
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="restarts/newest-timestamp-is-recovered" file="cases/restarts/newest-timestamp-is-recovered.yaml" time="0.068">
      <skipped message="waived: A segment ages from its last message, not its newest (findings/segment-ages-from-its-last-message.yaml).">exact at step 7: the read gave offsets [], not [0, 1, 2].
retention-respected at step 3: b=1 (offset 1) is gone, though its age, 0ms, is not above 1h (retention.ms), and retention.bytes is unlimited. (waived: A segment ages from its last message, not its newest (findings/segment-ages-from-its-last-message.yaml).)
reads-consistent at step 3: a read from offset 0 is not out of range, though the start is 3. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)
expect at step 6: offsets [1, 2] should be present, and are not. (waived: A segment ages from its last message, not its newest (findings/segment-ages-from-its-last-message.yaml).)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="restarts/open-stays-open" file="cases/restarts/open-stays-open.yaml" time="0.000">
      <skipped message="needs transactions">needs transactions</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="restarts/settings-survive" file="cases/restarts/settings-survive.yaml" time="0.006">
      <skipped message="the log has no setting like delete.retention.ms">the log has no setting like delete.retention.ms</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="restarts/tombstone-keeps-its-stay" file="cases/restarts/tombstone-keeps-its-stay.yaml" time="0.000">
      <skipped message="the log has no setting like delete.retention.ms">the log has no setting like delete.retention.ms</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="restarts/when-all-has-expired" file="cases/restarts/when-all-has-expired.yaml" time="0.076">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.">reads-consistent at step 4: a read from offset 0 is not out of range, though the start is 2. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="retention/active-segment-in-use" file="cases/retention/active-segment-in-use.yaml" time="0.032">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.">reads-consistent at step 6: a read from offset 0 is not out of range, though the start is 1. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="retention/age-past-32-bits" file="cases/retention/age-past-32-bits.yaml" time="0.048">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.">reads-consistent at step 4: a read from offset 0 is not out of range, though the start is 1. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="retention/backdated-records-go-at-once" file="cases/retention/backdated-records-go-at-once.yaml" time="0.057">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.">reads-consistent at step 4: a read from offset 0 is not out of range, though the start is 2. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="retention/backdated-within-a-long-limit" file="cases/retention/backdated-within-a-long-limit.yaml" time="0.027">
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="retention/closing-does-not-renew-a-segment" file="cases/retention/closing-does-not-renew-a-segment.yaml" time="0.023">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.">reads-consistent at step 3: a read from offset 0 is not out of range, though the start is 1. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="retention/defaults" file="cases/retention/defaults.yaml" time="0.071">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.">reads-consistent at step 7: a read from offset 0 is not out of range, though the start is 2. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="retention/everything-expires" file="cases/retention/everything-expires.yaml" time="0.088">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.">reads-consistent at step 4: a read from offset 0 is not out of range, though the start is 3. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)
expect at step 6: the read gave no error, not out-of-range. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="retention/expired-between-young" file="cases/retention/expired-between-young.yaml" time="0.161">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.">reads-consistent at step 8: a read from offset 0 is not out of range, though the start is 1. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="retention/future-timestamp" file="cases/retention/future-timestamp.yaml" time="0.071">
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="retention/idle-active-segment" file="cases/retention/idle-active-segment.yaml" time="0.020">
      <system-out>exact at step 4: the start offset is 0, not 2.
exact at step 4: segments begin at [0], not [2].
exact at step 4: the read gave offsets [0, 1], not [].
exact at step 9: segments begin at [0], not [2].</system-out>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="retention/is-not-the-cleaners-work" file="cases/retention/is-not-the-cleaners-work.yaml" time="0.049">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.">exact at step 5: the read gave offsets [], not [0, 1].
reads-consistent at step 4: a read from offset 0 is not out of range, though the start is 2. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="retention/longest-limit" file="cases/retention/longest-limit.yaml" time="0.039">
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="retention/many-segments-at-once" file="cases/retention/many-segments-at-once.yaml" time="0.105">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.">reads-consistent at step 4: a read from offset 0 is not out of range, though the start is 24. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="retention/oldest-goes-first" file="cases/retention/oldest-goes-first.yaml" time="0.060">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.">reads-consistent at step 8: a read from offset 0 is not out of range, though the start is 2. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)
expect at step 10: the read gave no error, not out-of-range. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="retention/past-31-bits" file="cases/retention/past-31-bits.yaml" time="0.057">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.">reads-consistent at step 7: a read from offset 0 is not out of range, though the start is 1. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="retention/past-32-bits" file="cases/retention/past-32-bits.yaml" time="0.046">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.">reads-consistent at step 7: a read from offset 0 is not out of range, though the start is 1. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="retention/to-the-millisecond" file="cases/retention/to-the-millisecond.yaml" time="0.066">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.">reads-consistent at step 7: a read from offset 0 is not out of range, though the start is 1. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="retention/unlimited" file="cases/retention/unlimited.yaml" time="0.092">
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="retention/unlimited-spares-ancient-records" file="cases/retention/unlimited-spares-ancient-records.yaml" time="0.030">
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="retention/young-record-in-an-old-batch" file="cases/retention/young-record-in-an-old-batch.yaml" time="0.037">
      <skipped message="waived: A segment ages from its last message, not its newest (findings/segment-ages-from-its-last-message.yaml).">exact at step 5: the read gave offsets [], not [0, 1, 2, 3].
retention-respected at step 3: b=1 (offset 1) is gone, though its age, 0ms, is not above 1h (retention.ms), and retention.bytes is unlimited. (waived: A segment ages from its last message, not its newest (findings/segment-ages-from-its-last-message.yaml).)
reads-consistent at step 3: a read from offset 0 is not out of range, though the start is 4. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)
expect at step 4: offsets [1, 2, 3] should be present, and are not. (waived: A segment ages from its last message, not its newest (findings/segment-ages-from-its-last-message.yaml).)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="retention/young-record-in-an-old-segment" file="cases/retention/young-record-in-an-old-segment.yaml" time="0.040">
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="retention/young-record-in-the-active-batch" file="cases/retention/young-record-in-the-active-batch.yaml" time="0.007">
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="retention/zero" file="cases/retention/zero.yaml" time="0.071">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.">reads-consistent at step 5: a read from offset 0 is not out of range, though the start is 1. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="retention/zero-takes-a-backdated-record" file="cases/retention/zero-takes-a-backdated-record.yaml" time="0.020">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.">reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 1. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="rolling/batch-is-never-split" file="cases/rolling/batch-is-never-split.yaml" time="0.020">
      <system-out>exact at step 4: segments begin at [0], not [0, 1].
exact at step 4: segments hold [633] bytes, not [521, 88].</system-out>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="rolling/by-each-batchs-newest-timestamp" file="cases/rolling/by-each-batchs-newest-timestamp.yaml" time="0.023">
      <system-out>exact at step 3: segments begin at [0, 2], not [0].
exact at step 5: segments begin at [0, 2, 3], not [0, 3].</system-out>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="rolling/empty-segment-never-rolls" file="cases/rolling/empty-segment-never-rolls.yaml" time="0.046">
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="rolling/full-offset-index" file="cases/rolling/full-offset-index.yaml" time="0.007">
      <skipped message="the log has no setting like index.interval.bytes">the log has no setting like index.interval.bytes</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="rolling/full-time-index" file="cases/rolling/full-time-index.yaml" time="0.003">
      <skipped message="the log has no setting like index.interval.bytes">the log has no setting like index.interval.bytes</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="rolling/index-interval-to-the-byte" file="cases/rolling/index-interval-to-the-byte.yaml" time="0.004">
      <skipped message="the log has no setting like index.interval.bytes">the log has no setting like index.interval.bytes</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="rolling/index-with-no-room" file="cases/rolling/index-with-no-room.yaml" time="0.000">
      <skipped message="the log has no setting like segment.index.bytes">the log has no setting like segment.index.bytes</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="rolling/internal-segment-bytes" file="cases/rolling/internal-segment-bytes.yaml" time="0.000">
      <skipped message="the log has no setting like internal.segment.bytes">the log has no setting like internal.segment.bytes</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="rolling/max-lag-under-compact" file="cases/rolling/max-lag-under-compact.yaml" time="0.003">
      <skipped message="the log has no setting like max.compaction.lag.ms">the log has no setting like max.compaction.lag.ms</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="rolling/max-lag-under-delete" file="cases/rolling/max-lag-under-delete.yaml" time="0.000">
      <skipped message="the log has no setting like max.compaction.lag.ms">the log has no setting like max.compaction.lag.ms</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="rolling/segment-ms-past-32-bits" file="cases/rolling/segment-ms-past-32-bits.yaml" time="0.005">
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="rolling/size-to-the-byte" file="cases/rolling/size-to-the-byte.yaml" time="0.017">
      <system-out>exact at step 3: segments begin at [0], not [0, 2, 3].
exact at step 3: segments hold [185] bytes, not [140, 70, 71].</system-out>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="rolling/time-to-the-millisecond" file="cases/rolling/time-to-the-millisecond.yaml" time="0.018">
      <system-out>exact at step 4: segments begin at [0, 1], not [0].
exact at step 9: segments begin at [0, 1, 3], not [0, 2].</system-out>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="rolling/timestamp-zero-is-a-timestamp" file="cases/rolling/timestamp-zero-is-a-timestamp.yaml" time="0.009">
      <skipped message="waived: The oldest offset skips a message stamped 0 (findings/timestamp-zero-moves-the-start.yaml).">exact at step 2: segments begin at [0], not [0, 1].
retention-respected at step 1: a=1 (offset 0) is gone, though retention.ms is unlimited, and retention.bytes is unlimited. (waived: The oldest offset skips a message stamped 0 (findings/timestamp-zero-moves-the-start.yaml).)
prefix-only at step 1: the start offset is 1, but offset 0 can still be read. (waived: The oldest offset skips a message stamped 0 (findings/timestamp-zero-moves-the-start.yaml).)
reads-consistent at step 1: a read from offset 0 is not out of range, though the start is 1. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="rolling/without-timestamps" file="cases/rolling/without-timestamps.yaml" time="0.020">
      <skipped message="every message has a time, in 64-bit nanoseconds">every message has a time, in 64-bit nanoseconds</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="scheduling/active-bytes-do-not-count" file="cases/scheduling/active-bytes-do-not-count.yaml" time="0.116">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.">exact at step 8: the read gave offsets [1, 2, 3, 4, 5], not [0, 1, 2, 3, 4, 5].
reads-consistent at step 7: a read from offset 0 is not out of range, though the start is 1. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="scheduling/checkpoint-below-the-start" file="cases/scheduling/checkpoint-below-the-start.yaml" time="0.113">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.">exact at step 11: the start offset is 4, not 3.
reads-consistent at step 3: a read from offset 0 is not out of range, though the start is 1. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="scheduling/clean-segments-are-never-overdue" file="cases/scheduling/clean-segments-are-never-overdue.yaml" time="0.002">
      <skipped message="the log has no setting like max.compaction.lag.ms">the log has no setting like max.compaction.lag.ms</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="scheduling/every-clean-segment-counts" file="cases/scheduling/every-clean-segment-counts.yaml" time="0.050">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.">exact at step 5: the read gave offsets [3, 4, 5, 6], not [0, 1, 2, 3, 4, 5, 6].
reads-consistent at step 4: a read from offset 0 is not out of range, though the start is 3. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="scheduling/max-lag-to-the-millisecond" file="cases/scheduling/max-lag-to-the-millisecond.yaml" time="0.011">
      <skipped message="the log has no setting like max.compaction.lag.ms">the log has no setting like max.compaction.lag.ms</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="scheduling/no-timestamp-is-never-overdue" file="cases/scheduling/no-timestamp-is-never-overdue.yaml" time="0.006">
      <skipped message="the log has no setting like max.compaction.lag.ms">the log has no setting like max.compaction.lag.ms</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="scheduling/overdue-behind-a-young-segment" file="cases/scheduling/overdue-behind-a-young-segment.yaml" time="0.000">
      <skipped message="the log has no setting like max.compaction.lag.ms">the log has no setting like max.compaction.lag.ms</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="scheduling/ratio-exceeded-by-a-byte" file="cases/scheduling/ratio-exceeded-by-a-byte.yaml" time="0.047">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.">exact at step 7: segments begin at [2, 4], not [0, 4].
reads-consistent at step 6: a read from offset 0 is not out of range, though the start is 2. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="scheduling/ratio-must-be-exceeded" file="cases/scheduling/ratio-must-be-exceeded.yaml" time="0.072">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.">exact at step 7: segments begin at [2, 4], not [0, 2, 4].
exact at step 7: the read gave offsets [2, 3], not [0, 1, 2, 3].
reads-consistent at step 6: a read from offset 0 is not out of range, though the start is 2. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="scheduling/ratio-of-one" file="cases/scheduling/ratio-of-one.yaml" time="0.003">
      <skipped message="the log has no setting like min.cleanable.dirty.ratio">the log has no setting like min.cleanable.dirty.ratio</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="settings/checkpoint-outlives-the-policy" file="cases/settings/checkpoint-outlives-the-policy.yaml" time="0.094">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.">exact at step 10: the read gave offsets [1, 2, 3], not [0, 1, 2, 3].
reads-consistent at step 9: a read from offset 0 is not out of range, though the start is 1. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="settings/compaction-turned-off" file="cases/settings/compaction-turned-off.yaml" time="0.003">
      <skipped message="the log has no setting like delete.retention.ms">the log has no setting like delete.retention.ms</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="settings/compaction-turned-on" file="cases/settings/compaction-turned-on.yaml" time="0.067">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.">reads-consistent at step 5: a read from offset 0 is not out of range, though the start is 1. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="settings/deletion-turned-on" file="cases/settings/deletion-turned-on.yaml" time="0.058">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.">reads-consistent at step 5: a read from offset 0 is not out of range, though the start is 2. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="settings/lag-lowered" file="cases/settings/lag-lowered.yaml" time="0.004">
      <skipped message="the log has no setting like min.compaction.lag.ms">the log has no setting like min.compaction.lag.ms</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="settings/lag-raised" file="cases/settings/lag-raised.yaml" time="0.040">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.">reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 1. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="settings/others-are-left-alone" file="cases/settings/others-are-left-alone.yaml" time="0.008">
      <skipped message="the log has no setting like delete.retention.ms">the log has no setting like delete.retention.ms</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="settings/ratio-lowered" file="cases/settings/ratio-lowered.yaml" time="0.047">
      <skipped message="the log has no setting like min.cleanable.dirty.ratio">the log has no setting like min.cleanable.dirty.ratio</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="settings/retention-lowered" file="cases/settings/retention-lowered.yaml" time="0.050">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.">reads-consistent at step 6: a read from offset 0 is not out of range, though the start is 1. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="settings/retention-raised" file="cases/settings/retention-raised.yaml" time="0.075">
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="settings/segment-limits-changed" file="cases/settings/segment-limits-changed.yaml" time="0.044">
      <system-out>exact at step 7: segments begin at [0, 4], not [0, 3].
exact at step 11: segments begin at [0, 4, 6], not [0, 3, 6].</system-out>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="settings/size-limit-raised" file="cases/settings/size-limit-raised.yaml" time="0.062">
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="settings/size-limits-below-old-records" file="cases/settings/size-limits-below-old-records.yaml" time="0.016">
      <skipped message="the log has no setting like max.message.bytes">the log has no setting like max.message.bytes</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="settings/stay-lowered" file="cases/settings/stay-lowered.yaml" time="0.003">
      <skipped message="the log has no setting like delete.retention.ms">the log has no setting like delete.retention.ms</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="settings/stay-raised" file="cases/settings/stay-raised.yaml" time="0.000">
      <skipped message="the log has no setting like delete.retention.ms">the log has no setting like delete.retention.ms</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="size/active-segment-counts" file="cases/size/active-segment-counts.yaml" time="0.048">
      <system-out>exact at step 7: the start offset is 0, not 1.
exact at step 7: the read gave offsets [0, 1, 2, 3], not [1, 2, 3].</system-out>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="size/append-after-everything-went" file="cases/size/append-after-everything-went.yaml" time="0.051">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.">exact at step 3: the start offset is 0, not 2.
exact at step 3: the read gave offsets [0, 1], not [].
reads-consistent at step 7: a read from offset 0 is not out of range, though the start is 6. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="size/compacted-bytes-no-longer-count" file="cases/size/compacted-bytes-no-longer-count.yaml" time="0.381">
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="size/compacted-log-keeps-its-limit" file="cases/size/compacted-log-keeps-its-limit.yaml" time="0.039">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.">exact at step 3: the start offset is 4, not 3.
reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 4. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="size/exactly-at-the-limit" file="cases/size/exactly-at-the-limit.yaml" time="0.057">
      <system-out>exact at step 7: segments hold [46, 46, 46, 0] bytes, not [70, 70, 70, 0].</system-out>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="size/keys-count" file="cases/size/keys-count.yaml" time="0.039">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.">reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 6. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="size/large-segment-in-front" file="cases/size/large-segment-in-front.yaml" time="0.059">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.">exact at step 8: the read gave offsets [1, 2], not [0, 1, 2].
reads-consistent at step 6: a read from offset 0 is not out of range, though the start is 1. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="size/large-segment-in-the-middle" file="cases/size/large-segment-in-the-middle.yaml" time="0.083">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.">exact at step 10: the start offset is 3, not 2.
exact at step 10: the read gave offsets [3], not [2, 3].
reads-consistent at step 8: a read from offset 0 is not out of range, though the start is 3. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="size/long-log-keeps-its-limit" file="cases/size/long-log-keeps-its-limit.yaml" time="0.147">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.">exact at step 3: the start offset is 10, not 8.
exact at step 9: the start offset is 30, not 29.
reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 10. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="size/oldest-segments-go" file="cases/size/oldest-segments-go.yaml" time="0.071">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.">exact at step 4: the start offset is 6, not 4.
exact at step 4: segments begin at [6, 9, 10], not [4, 6, 8, 10].
exact at step 4: the read gave offsets [6, 7, 8, 9], not [4, 5, 6, 7, 8, 9].
exact at step 6: the start offset is 6, not 4.
reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 6. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="size/past-32-bits" file="cases/size/past-32-bits.yaml" time="0.115">
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="size/roomy-limit-does-not-stop-expiry" file="cases/size/roomy-limit-does-not-stop-expiry.yaml" time="0.043">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.">reads-consistent at step 5: a read from offset 0 is not out of range, though the start is 1. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="size/size-before-age" file="cases/size/size-before-age.yaml" time="0.037">
      <system-out>exact at step 7: the start offset is 0, not 2.
exact at step 7: the read gave offsets [0, 1, 2], not [2].</system-out>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="size/steady-writes" file="cases/size/steady-writes.yaml" time="0.130">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.">exact at step 5: the start offset is 11, not 10.
exact at step 5: segments begin at [11, 14, 16], not [10, 12, 14, 16].
exact at step 9: the start offset is 14, not 12.
reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 3. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="size/trimmed-segments-no-longer-count" file="cases/size/trimmed-segments-no-longer-count.yaml" time="0.000">
      <skipped message="needs delete-records">needs delete-records</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="size/under-both-policies" file="cases/size/under-both-policies.yaml" time="0.156">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.">reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 6. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="size/under-the-limit" file="cases/size/under-the-limit.yaml" time="0.033">
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="size/unlimited" file="cases/size/unlimited.yaml" time="0.038">
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="size/what-is-left-equals-the-limit" file="cases/size/what-is-left-equals-the-limit.yaml" time="0.060">
      <system-out>exact at step 7: the start offset is 0, not 1.
exact at step 7: the read gave offsets [0, 1, 2], not [1, 2].</system-out>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="size/what-is-left-is-a-byte-short" file="cases/size/what-is-left-is-a-byte-short.yaml" time="0.054">
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="size/with-no-age-limit" file="cases/size/with-no-age-limit.yaml" time="0.036">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.">reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 6. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="size/zero" file="cases/size/zero.yaml" time="0.062">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.">reads-consistent at step 6: a read from offset 0 is not out of range, though the start is 3. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="stories/both-policies" file="cases/stories/both-policies.yaml" time="0.094">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.">reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 1. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="stories/erasure-that-did-not-happen" file="cases/stories/erasure-that-did-not-happen.yaml" time="0.224">
      <system-out>exact at step 6: segments begin at [0, 12, 19], not [0, 12].
exact at step 6: offsets [7] should be present, and are not.
exact at step 9: segments begin at [0, 12, 26], not [0, 12, 20].
exact at step 9: offsets [7] should be present, and are not.</system-out>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="stories/erasure-with-a-deadline" file="cases/stories/erasure-with-a-deadline.yaml" time="0.006">
      <skipped message="the log has no setting like delete.retention.ms">the log has no setting like delete.retention.ms</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="stories/erasure-with-a-deadline-idle" file="cases/stories/erasure-with-a-deadline-idle.yaml" time="0.004">
      <skipped message="the log has no setting like delete.retention.ms">the log has no setting like delete.retention.ms</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="stories/keeping-up" file="cases/stories/keeping-up.yaml" time="0.007">
      <skipped message="the log has no setting like min.cleanable.dirty.ratio">the log has no setting like min.cleanable.dirty.ratio</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="stories/nine-day-outage" file="cases/stories/nine-day-outage.yaml" time="0.177">
      <skipped message="waived: By design, a read from below the start is not refused.">reads-consistent at step 3: a read from offset 0 is not out of range, though the start is 2. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)
expect at step 4: the read gave no error, not out-of-range. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)
expect at step 5: the read gave offsets [2, 3, 4, 5, 6, 7, 8], not []. (waived: By design, a read from below the start is not refused.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="stories/profile-demo" file="cases/stories/profile-demo.yaml" time="0.008">
      <skipped message="the log has no setting like delete.retention.ms">the log has no setting like delete.retention.ms</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="stories/rebuilding-a-table" file="cases/stories/rebuilding-a-table.yaml" time="0.078">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.">reads-consistent at step 3: a read from offset 0 is not out of range, though the start is 297. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="stories/trimming-a-compacted-log" file="cases/stories/trimming-a-compacted-log.yaml" time="0.000">
      <skipped message="needs delete-records">needs delete-records</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="stories/trimming-by-hand" file="cases/stories/trimming-by-hand.yaml" time="0.000">
      <skipped message="needs delete-records">needs delete-records</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="stories/two-limits-age-first" file="cases/stories/two-limits-age-first.yaml" time="0.096">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.">reads-consistent at step 6: a read from offset 0 is not out of range, though the start is 3. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="stories/two-limits-size-first" file="cases/stories/two-limits-size-first.yaml" time="0.179">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.">exact at step 4: the start offset is 4, not 3.
exact at step 4: the read gave offsets [4, 5], not [3, 4, 5].
reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 4. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="stories/watching-segments-go" file="cases/stories/watching-segments-go.yaml" time="0.053">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.">reads-consistent at step 4: a read from offset 0 is not out of range, though the start is 2. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="timestamps/backdated-delete-wins" file="cases/timestamps/backdated-delete-wins.yaml" time="0.000">
      <skipped message="the log has no setting like delete.retention.ms">the log has no setting like delete.retention.ms</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="timestamps/batch-loses-its-base" file="cases/timestamps/batch-loses-its-base.yaml" time="0.052">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.">reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 1. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="timestamps/beside-a-tombstones-deadline" file="cases/timestamps/beside-a-tombstones-deadline.yaml" time="0.001">
      <skipped message="the log has no setting like delete.retention.ms">the log has no setting like delete.retention.ms</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="timestamps/log-append-time" file="cases/timestamps/log-append-time.yaml" time="0.003">
      <skipped message="the log has no setting like message.timestamp.type">the log has no setting like message.timestamp.type</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="timestamps/log-append-time-and-lag" file="cases/timestamps/log-append-time-and-lag.yaml" time="0.000">
      <skipped message="the log has no setting like message.timestamp.type">the log has no setting like message.timestamp.type</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="timestamps/log-append-time-and-retention" file="cases/timestamps/log-append-time-and-retention.yaml" time="0.001">
      <skipped message="the log has no setting like message.timestamp.type">the log has no setting like message.timestamp.type</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="timestamps/none-ages-from-the-last-write" file="cases/timestamps/none-ages-from-the-last-write.yaml" time="0.005">
      <skipped message="every message has a time, in 64-bit nanoseconds">every message has a time, in 64-bit nanoseconds</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="timestamps/offset-decides-not-timestamp" file="cases/timestamps/offset-decides-not-timestamp.yaml" time="0.058">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.">reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 1. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="timestamps/order-is-not-time-order" file="cases/timestamps/order-is-not-time-order.yaml" time="0.087">
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="timestamps/rewrite-keeps-them" file="cases/timestamps/rewrite-keeps-them.yaml" time="0.053">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.">reads-consistent at step 5: a read from offset 0 is not out of range, though the start is 2. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="timestamps/superseded-without-one" file="cases/timestamps/superseded-without-one.yaml" time="0.013">
      <skipped message="every message has a time, in 64-bit nanoseconds">every message has a time, in 64-bit nanoseconds</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="timestamps/type-switched" file="cases/timestamps/type-switched.yaml" time="0.015">
      <skipped message="the log has no setting like message.timestamp.type">the log has no setting like message.timestamp.type</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="timestamps/zero-and-none" file="cases/timestamps/zero-and-none.yaml" time="0.007">
      <skipped message="every message has a time, in 64-bit nanoseconds">every message has a time, in 64-bit nanoseconds</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="timestamps/zero-is-ancient" file="cases/timestamps/zero-is-ancient.yaml" time="0.022">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.">reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 1. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="tombstones/backdated" file="cases/tombstones/backdated.yaml" time="0.004">
      <skipped message="the log has no setting like delete.retention.ms">the log has no setting like delete.retention.ms</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="tombstones/closed-long-before-the-pass" file="cases/tombstones/closed-long-before-the-pass.yaml" time="0.000">
      <skipped message="the log has no setting like delete.retention.ms">the log has no setting like delete.retention.ms</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="tombstones/deadline-to-the-millisecond" file="cases/tombstones/deadline-to-the-millisecond.yaml" time="0.008">
      <skipped message="the log has no setting like delete.retention.ms">the log has no setting like delete.retention.ms</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="tombstones/default-stay" file="cases/tombstones/default-stay.yaml" time="0.105">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset. There are no tombstones: compaction is documented to retain the last message of each key, whatever its value.">reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 1. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)
tombstone-expires at step 7: the tombstone a=∅ (offset 1) is still there 1d 1ms after a settle at which it was cleanable. It had to go after 1d (delete.retention.ms). (waived: There are no tombstones: compaction is documented to retain the last message of each key, whatever its value.)
expect at step 8: the read gave offsets [1, 2], not [2]. (waived: There are no tombstones: compaction is documented to retain the last message of each key, whatever its value.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="tombstones/every-key-deleted" file="cases/tombstones/every-key-deleted.yaml" time="0.000">
      <skipped message="the log has no setting like delete.retention.ms">the log has no setting like delete.retention.ms</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="tombstones/first-pass-comes-late" file="cases/tombstones/first-pass-comes-late.yaml" time="0.006">
      <skipped message="the log has no setting like delete.retention.ms">the log has no setting like delete.retention.ms</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="tombstones/key-written-again" file="cases/tombstones/key-written-again.yaml" time="0.000">
      <skipped message="the log has no setting like delete.retention.ms">the log has no setting like delete.retention.ms</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="tombstones/mean-nothing-under-delete" file="cases/tombstones/mean-nothing-under-delete.yaml" time="0.000">
      <skipped message="the log has no setting like delete.retention.ms">the log has no setting like delete.retention.ms</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="tombstones/of-the-empty-key" file="cases/tombstones/of-the-empty-key.yaml" time="0.000">
      <skipped message="the log has no setting like delete.retention.ms">the log has no setting like delete.retention.ms</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="tombstones/passes-do-not-extend-the-stay" file="cases/tombstones/passes-do-not-extend-the-stay.yaml" time="0.002">
      <skipped message="the log has no setting like delete.retention.ms">the log has no setting like delete.retention.ms</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="tombstones/passes-do-not-shorten-the-stay" file="cases/tombstones/passes-do-not-shorten-the-stay.yaml" time="0.131">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.">reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 1. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="tombstones/second-delete-starts-afresh" file="cases/tombstones/second-delete-starts-afresh.yaml" time="0.001">
      <skipped message="the log has no setting like delete.retention.ms">the log has no setting like delete.retention.ms</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="tombstones/separate-deadlines" file="cases/tombstones/separate-deadlines.yaml" time="0.000">
      <skipped message="the log has no setting like delete.retention.ms">the log has no setting like delete.retention.ms</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="tombstones/stamped-in-the-future" file="cases/tombstones/stamped-in-the-future.yaml" time="0.000">
      <skipped message="the log has no setting like delete.retention.ms">the log has no setting like delete.retention.ms</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="tombstones/stay-for-ever" file="cases/tombstones/stay-for-ever.yaml" time="0.007">
      <skipped message="the log has no setting like delete.retention.ms">the log has no setting like delete.retention.ms</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="tombstones/stay-is-not-retention" file="cases/tombstones/stay-is-not-retention.yaml" time="0.002">
      <skipped message="the log has no setting like delete.retention.ms">the log has no setting like delete.retention.ms</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="tombstones/stay-past-32-bits" file="cases/tombstones/stay-past-32-bits.yaml" time="0.000">
      <skipped message="the log has no setting like delete.retention.ms">the log has no setting like delete.retention.ms</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="tombstones/stay-then-go" file="cases/tombstones/stay-then-go.yaml" time="0.001">
      <skipped message="the log has no setting like delete.retention.ms">the log has no setting like delete.retention.ms</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="tombstones/value-in-an-earlier-segment" file="cases/tombstones/value-in-an-earlier-segment.yaml" time="0.000">
      <skipped message="the log has no setting like delete.retention.ms">the log has no setting like delete.retention.ms</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="tombstones/without-a-value" file="cases/tombstones/without-a-value.yaml" time="0.000">
      <skipped message="the log has no setting like delete.retention.ms">the log has no setting like delete.retention.ms</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="tombstones/zero-stay" file="cases/tombstones/zero-stay.yaml" time="0.000">
      <skipped message="the log has no setting like delete.retention.ms">the log has no setting like delete.retention.ms</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="tombstones/zero-stay-takes-two-passes" file="cases/tombstones/zero-stay-takes-two-passes.yaml" time="0.003">
      <skipped message="the log has no setting like delete.retention.ms">the log has no setting like delete.retention.ms</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="transactions/abort-in-a-later-segment" file="cases/transactions/abort-in-a-later-segment.yaml" time="0.000">
      <skipped message="needs transactions">needs transactions</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="transactions/abort-still-active" file="cases/transactions/abort-still-active.yaml" time="0.000">
      <skipped message="needs transactions">needs transactions</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="transactions/aborted-and-too-young" file="cases/transactions/aborted-and-too-young.yaml" time="0.000">
      <skipped message="needs transactions">needs transactions</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="transactions/aborted-delete" file="cases/transactions/aborted-delete.yaml" time="0.000">
      <skipped message="needs transactions">needs transactions</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="transactions/aborted-displaces-nothing" file="cases/transactions/aborted-displaces-nothing.yaml" time="0.000">
      <skipped message="needs transactions">needs transactions</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="transactions/aborted-leaves-no-trace" file="cases/transactions/aborted-leaves-no-trace.yaml" time="0.000">
      <skipped message="needs transactions">needs transactions</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="transactions/aborted-value-after-a-delete" file="cases/transactions/aborted-value-after-a-delete.yaml" time="0.000">
      <skipped message="needs transactions">needs transactions</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="transactions/committed-supersedes" file="cases/transactions/committed-supersedes.yaml" time="0.000">
      <skipped message="needs transactions">needs transactions</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="transactions/delete-committed-late" file="cases/transactions/delete-committed-late.yaml" time="0.000">
      <skipped message="needs transactions">needs transactions</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="transactions/interleaved" file="cases/transactions/interleaved.yaml" time="0.000">
      <skipped message="needs transactions">needs transactions</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="transactions/last-write-inside-one" file="cases/transactions/last-write-inside-one.yaml" time="0.000">
      <skipped message="needs transactions">needs transactions</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="transactions/marker-keeps-a-segment-young" file="cases/transactions/marker-keeps-a-segment-young.yaml" time="0.000">
      <skipped message="needs transactions">needs transactions</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="transactions/marker-outlives-its-data" file="cases/transactions/marker-outlives-its-data.yaml" time="0.000">
      <skipped message="needs transactions">needs transactions</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="transactions/name-used-again" file="cases/transactions/name-used-again.yaml" time="0.000">
      <skipped message="needs transactions">needs transactions</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="transactions/offset-order-not-commit-order" file="cases/transactions/offset-order-not-commit-order.yaml" time="0.000">
      <skipped message="needs transactions">needs transactions</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="transactions/oldest-open-one-counts" file="cases/transactions/oldest-open-one-counts.yaml" time="0.001">
      <skipped message="needs transactions">needs transactions</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="transactions/open-delete" file="cases/transactions/open-delete.yaml" time="0.000">
      <skipped message="needs transactions">needs transactions</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="transactions/open-holds-the-cleaner-back" file="cases/transactions/open-holds-the-cleaner-back.yaml" time="0.000">
      <skipped message="needs transactions">needs transactions</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="transactions/open-in-the-active-segment" file="cases/transactions/open-in-the-active-segment.yaml" time="0.000">
      <skipped message="needs transactions">needs transactions</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="transactions/open-then-committed" file="cases/transactions/open-then-committed.yaml" time="0.000">
      <skipped message="needs transactions">needs transactions</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="transactions/read-from-inside-an-abort" file="cases/transactions/read-from-inside-an-abort.yaml" time="0.000">
      <skipped message="needs transactions">needs transactions</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="transactions/retention-takes-the-first-half" file="cases/transactions/retention-takes-the-first-half.yaml" time="0.000">
      <skipped message="needs transactions">needs transactions</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="transactions/trimmed-while-open" file="cases/transactions/trimmed-while-open.yaml" time="0.000">
      <skipped message="needs delete-records, transactions">needs delete-records, transactions</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="trimming/beyond-the-end" file="cases/trimming/beyond-the-end.yaml" time="0.000">
      <skipped message="needs delete-records">needs delete-records</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="trimming/everything" file="cases/trimming/everything.yaml" time="0.000">
      <skipped message="needs delete-records">needs delete-records</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="trimming/exactly-to-the-offset" file="cases/trimming/exactly-to-the-offset.yaml" time="0.000">
      <skipped message="needs delete-records">needs delete-records</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="trimming/frees-many-segments-at-once" file="cases/trimming/frees-many-segments-at-once.yaml" time="0.000">
      <skipped message="needs delete-records">needs delete-records</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="trimming/frees-segments-under-compact" file="cases/trimming/frees-segments-under-compact.yaml" time="0.000">
      <skipped message="needs delete-records">needs delete-records</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="trimming/frees-whole-segments" file="cases/trimming/frees-whole-segments.yaml" time="0.000">
      <skipped message="needs delete-records">needs delete-records</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="trimming/inside-an-active-batch" file="cases/trimming/inside-an-active-batch.yaml" time="0.000">
      <skipped message="needs delete-records">needs delete-records</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="trimming/into-a-gap" file="cases/trimming/into-a-gap.yaml" time="0.000">
      <skipped message="needs delete-records">needs delete-records</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="trimming/never-goes-back" file="cases/trimming/never-goes-back.yaml" time="0.000">
      <skipped message="needs delete-records">needs delete-records</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="trimming/then-compaction" file="cases/trimming/then-compaction.yaml" time="0.000">
      <skipped message="needs delete-records">needs delete-records</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="trimming/then-retention" file="cases/trimming/then-retention.yaml" time="0.000">
      <skipped message="needs delete-records">needs delete-records</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="trimming/under-an-empty-policy" file="cases/trimming/under-an-empty-policy.yaml" time="0.000">
      <skipped message="needs delete-records">needs delete-records</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="values/binary-through-a-rewrite" file="cases/values/binary-through-a-rewrite.yaml" time="0.050">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.">reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 1. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="values/empty-and-null-alternate" file="cases/values/empty-and-null-alternate.yaml" time="0.041">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.">reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 1. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="values/empty-is-not-a-tombstone" file="cases/values/empty-is-not-a-tombstone.yaml" time="0.000">
      <skipped message="the log has no setting like delete.retention.ms">the log has no setting like delete.retention.ms</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="values/length-boundaries" file="cases/values/length-boundaries.yaml" time="0.036">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.">reads-consistent at step 2: a read from offset 0 is not out of range, though the start is 1. (waived: A read from below the start is not refused: it begins at the first message at or after its offset, as documented for StartAtOffset.)</skipped>
    </testcase>
    <testcase classname="liftbridge 1.9.0" name="values/look-like-null" file="cases/values/look-like-null.yaml" time="0.002">
      <skipped message="the log has no setting like delete.retention.ms">the log has no setting like delete.retention.ms</skipped>
    </testcase>
  </testsuite>
  <testsuite name="nats 2.15.3" tests="376" failures="0" errors="0" time="332.498" skipped="329">
    <testcase classname="nats 2.15.3" name="active/beside-dirty-segments" file="cases/active/beside-dirty-segments.yaml" time="1.350">
      <skipped message="waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored. A read from below the start is not refused: it begins at the first message at or after its sequence.">active-untouched at step 1: a=1 (offset 1) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
active-untouched at step 1: a=2 (offset 2) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
active-untouched at step 1: a=3 (offset 3) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
reads-consistent at step 1: a read from offset 1 is not out of range, though the start is 4. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)
active-untouched at step 3: b=1 (offset 5) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
active-untouched at step 4: b=2 (offset 6) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
active-untouched at step 4: a=5 (offset 7) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="active/duplicates-stay" file="cases/active/duplicates-stay.yaml" time="2.709">
      <skipped message="waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored. A read from below the start is not refused: it begins at the first message at or after its sequence.">active-untouched at step 1: a=1 (offset 1) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
active-untouched at step 1: a=2 (offset 2) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
active-untouched at step 1: b=1 (offset 3) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
reads-consistent at step 1: a read from offset 1 is not out of range, though the start is 4. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="active/long-active-segment" file="cases/active/long-active-segment.yaml" time="1.906">
      <skipped message="waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored. A read from below the start is not refused: it begins at the first message at or after its sequence.">active-untouched at step 1: a=0 (offset 1) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
active-untouched at step 1: b=0 (offset 2) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
active-untouched at step 1: a=1 (offset 3) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
active-untouched at step 1: b=1 (offset 4) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
active-untouched at step 1: a=2 (offset 5) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. The same goes for 93 more. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
reads-consistent at step 1: a read from offset 1 is not out of range, though the start is 99. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="active/old-tombstone-stays" file="cases/active/old-tombstone-stays.yaml" time="1.569">
      <skipped message="waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored. A read from below the start is not refused: it begins at the first message at or after its sequence.">active-untouched at step 1: a=1 (offset 1) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
reads-consistent at step 1: a read from offset 1 is not out of range, though the start is 2. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)
active-untouched at step 3: a=∅ (offset 2) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
active-untouched at step 3: b=∅ (offset 3) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="active/overdue-stays" file="cases/active/overdue-stays.yaml" time="0.006">
      <skipped message="the log has no setting like max.compaction.lag.ms">the log has no setting like max.compaction.lag.ms</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="active/pass-stops-at-the-base" file="cases/active/pass-stops-at-the-base.yaml" time="1.544">
      <skipped message="waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored. A read from below the start is not refused: it begins at the first message at or after its sequence.">active-untouched at step 1: a=1 (offset 1) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
active-untouched at step 1: a=2 (offset 2) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
reads-consistent at step 1: a read from offset 1 is not out of range, though the start is 3. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)
active-untouched at step 3: b=1 (offset 6) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
active-untouched at step 3: a=4 (offset 8) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="active/rolled-by-size" file="cases/active/rolled-by-size.yaml" time="1.384">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its sequence.">reads-consistent at step 1: a read from offset 1 is not out of range, though the start is 5. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="batches/duplicates-inside" file="cases/batches/duplicates-inside.yaml" time="0.058">
      <skipped message="waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored. A read from below the start is not refused: it begins at the first message at or after its sequence.">active-untouched at step 1: a=1 (offset 1) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
active-untouched at step 1: a=2 (offset 2) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
active-untouched at step 1: b=1 (offset 3) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
active-untouched at step 1: c=∅ (offset 5) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
reads-consistent at step 1: a read from offset 1 is not out of range, though the start is 4. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="batches/long-batch" file="cases/batches/long-batch.yaml" time="0.077">
      <skipped message="waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.">active-untouched at step 1: a=1 (offset 2) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
active-untouched at step 1: b=2 (offset 3) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
active-untouched at step 1: c=3 (offset 4) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
active-untouched at step 1: a=4 (offset 5) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
active-untouched at step 1: b=5 (offset 6) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. The same goes for 59 more. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="batches/loses-everything" file="cases/batches/loses-everything.yaml" time="0.125">
      <skipped message="waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.">active-untouched at step 3: c=1 (offset 3) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
active-untouched at step 3: d=1 (offset 4) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="batches/loses-first" file="cases/batches/loses-first.yaml" time="0.079">
      <skipped message="waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored. A read from below the start is not refused: it begins at the first message at or after its sequence.">active-untouched at step 2: a=1 (offset 1) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
reads-consistent at step 2: a read from offset 1 is not out of range, though the start is 2. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="batches/loses-last" file="cases/batches/loses-last.yaml" time="0.084">
      <skipped message="waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.">active-untouched at step 2: c=1 (offset 3) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="batches/loses-middle" file="cases/batches/loses-middle.yaml" time="0.133">
      <skipped message="waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.">active-untouched at step 2: b=1 (offset 2) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="batches/shrinks-pass-by-pass" file="cases/batches/shrinks-pass-by-pass.yaml" time="0.475">
      <skipped message="waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored. A read from below the start is not refused: it begins at the first message at or after its sequence.">active-untouched at step 2: b=1 (offset 2) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
reads-consistent at step 4: a read from offset 1 is not out of range, though the start is 3. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="batches/tombstone-expires-beside-values" file="cases/batches/tombstone-expires-beside-values.yaml" time="2.127">
    </testcase>
    <testcase classname="nats 2.15.3" name="bounded-map/fills-inside-a-batch" file="cases/bounded-map/fills-inside-a-batch.yaml" time="0.005">
      <skipped message="the log has no setting like min.cleanable.dirty.ratio">the log has no setting like min.cleanable.dirty.ratio</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="bounded-map/later-segments-wait" file="cases/bounded-map/later-segments-wait.yaml" time="0.000">
      <skipped message="the log has no setting like min.cleanable.dirty.ratio">the log has no setting like min.cleanable.dirty.ratio</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="bounded-map/split-segment-counts-twice" file="cases/bounded-map/split-segment-counts-twice.yaml" time="0.001">
      <skipped message="the log has no setting like retcon.dedupe.keys">the log has no setting like retcon.dedupe.keys</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="bounded-map/stops-at-a-repeated-key" file="cases/bounded-map/stops-at-a-repeated-key.yaml" time="0.000">
      <skipped message="the log has no setting like min.cleanable.dirty.ratio">the log has no setting like min.cleanable.dirty.ratio</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="bounded-map/tombstone-beyond-the-map-stays" file="cases/bounded-map/tombstone-beyond-the-map-stays.yaml" time="0.003">
      <skipped message="the log has no setting like min.cleanable.dirty.ratio">the log has no setting like min.cleanable.dirty.ratio</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="bugs/automq-304-latest-values-lost" file="cases/bugs/automq-304-latest-values-lost.yaml" time="0.439">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its sequence.">reads-consistent at step 2: a read from offset 1 is not out of range, though the start is 21. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="bugs/kafka-13727-abort-beyond-the-map" file="cases/bugs/kafka-13727-abort-beyond-the-map.yaml" time="0.000">
      <skipped message="needs transactions">needs transactions</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="bugs/kafka-14055-key-like-a-marker" file="cases/bugs/kafka-14055-key-like-a-marker.yaml" time="0.000">
      <skipped message="needs transactions">needs transactions</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="bugs/kafka-17076-end-offset-lost" file="cases/bugs/kafka-17076-end-offset-lost.yaml" time="6.167">
      <skipped message="waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored. A read from below the start is not refused: it begins at the first message at or after its sequence.">active-untouched at step 1: a=1 (offset 1) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
reads-consistent at step 1: a read from offset 1 is not out of range, though the start is 2. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)
active-untouched at step 8: b=1 (offset 15) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="bugs/kafka-3802-restart-resets-age" file="cases/bugs/kafka-3802-restart-resets-age.yaml" time="0.333">
      <skipped message="a server inside this process cannot be killed">a server inside this process cannot be killed</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="bugs/kafka-3894-more-keys-than-the-map" file="cases/bugs/kafka-3894-more-keys-than-the-map.yaml" time="0.008">
      <skipped message="the log has no setting like min.cleanable.dirty.ratio">the log has no setting like min.cleanable.dirty.ratio</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="bugs/kafka-4099-roll-on-every-append" file="cases/bugs/kafka-4099-roll-on-every-append.yaml" time="0.000">
      <skipped message="needs timestamps">needs timestamps</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="bugs/kafka-7385-only-empty-batches" file="cases/bugs/kafka-7385-only-empty-batches.yaml" time="0.000">
      <skipped message="needs transactions">needs transactions</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="bugs/kafka-8351-marker-dropped-before-its-data" file="cases/bugs/kafka-8351-marker-dropped-before-its-data.yaml" time="0.000">
      <skipped message="needs transactions">needs transactions</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="bugs/kafka-8522-tombstone-never-expires" file="cases/bugs/kafka-8522-tombstone-never-expires.yaml" time="0.010">
      <skipped message="the log has no setting like min.cleanable.dirty.ratio">the log has no setting like min.cleanable.dirty.ratio</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="bugs/kfake-backdated-batch-erases-fresh-data" file="cases/bugs/kfake-backdated-batch-erases-fresh-data.yaml" time="0.000">
      <skipped message="needs timestamps">needs timestamps</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="bugs/kfake-keyless-acknowledged" file="cases/bugs/kfake-keyless-acknowledged.yaml" time="0.046">
      <skipped message="every message has a subject by which it is replaced">every message has a subject by which it is replaced</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="bugs/kfake-minimum-lag-ignored" file="cases/bugs/kfake-minimum-lag-ignored.yaml" time="0.012">
      <skipped message="the log has no setting like min.compaction.lag.ms">the log has no setting like min.compaction.lag.ms</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="bugs/kfake-open-transaction-displaces" file="cases/bugs/kfake-open-transaction-displaces.yaml" time="0.000">
      <skipped message="needs transactions">needs transactions</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="bugs/kfake-retention-on-a-compacted-log" file="cases/bugs/kfake-retention-on-a-compacted-log.yaml" time="1.325">
    </testcase>
    <testcase classname="nats 2.15.3" name="bugs/kfake-rewritten-batch-expires-early" file="cases/bugs/kfake-rewritten-batch-expires-early.yaml" time="0.000">
      <skipped message="needs timestamps">needs timestamps</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="bugs/kfake-value-and-tombstone-go-together" file="cases/bugs/kfake-value-and-tombstone-go-together.yaml" time="0.000">
      <skipped message="needs timestamps">needs timestamps</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="bugs/klevdb-empty-value-purged" file="cases/bugs/klevdb-empty-value-purged.yaml" time="0.031">
    </testcase>
    <testcase classname="nats 2.15.3" name="bugs/klevdb-future-record-holds-tombstones" file="cases/bugs/klevdb-future-record-holds-tombstones.yaml" time="0.000">
      <skipped message="needs timestamps">needs timestamps</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="bugs/klevdb-keyless-displaces-the-empty-key" file="cases/bugs/klevdb-keyless-displaces-the-empty-key.yaml" time="0.031">
      <skipped message="every message has a subject by which it is replaced">every message has a subject by which it is replaced</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="bugs/liftbridge-active-segment-deleted" file="cases/bugs/liftbridge-active-segment-deleted.yaml" time="0.160">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its sequence.">reads-consistent at step 1: a read from offset 1 is not out of range, though the start is 3. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="bugs/liftbridge-age-from-the-last-record" file="cases/bugs/liftbridge-age-from-the-last-record.yaml" time="0.000">
      <skipped message="needs timestamps">needs timestamps</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="bugs/liftbridge-keyless-displaces-the-empty-key" file="cases/bugs/liftbridge-keyless-displaces-the-empty-key.yaml" time="0.077">
    </testcase>
    <testcase classname="nats 2.15.3" name="bugs/liftbridge-null-header-value" file="cases/bugs/liftbridge-null-header-value.yaml" time="0.000">
      <skipped message="needs headers">needs headers</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="bugs/nats-4445-tightened-limit" file="cases/bugs/nats-4445-tightened-limit.yaml" time="0.405">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its sequence.">reads-consistent at step 4: a read from offset 8 is not out of range, though the start is 9. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="bugs/nats-8505-deleted-value-returns" file="cases/bugs/nats-8505-deleted-value-returns.yaml" time="3.042">
      <skipped message="waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.">active-untouched at step 1: a=1 (offset 2) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
active-untouched at step 3: a=3 (offset 6) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="bugs/pulsar-25817-tombstone-outside-a-batch" file="cases/bugs/pulsar-25817-tombstone-outside-a-batch.yaml" time="2.482">
      <skipped message="waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored. A read from below the start is not refused: it begins at the first message at or after its sequence.">active-untouched at step 1: a=1 (offset 1) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
reads-consistent at step 1: a read from offset 1 is not out of range, though the start is 2. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)
active-untouched at step 2: b=1 (offset 3) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="bugs/redpanda-11922-client-time-holds-retention" file="cases/bugs/redpanda-11922-client-time-holds-retention.yaml" time="0.000">
      <skipped message="needs timestamps">needs timestamps</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="bugs/redpanda-13609-trailing-marker" file="cases/bugs/redpanda-13609-trailing-marker.yaml" time="0.000">
      <skipped message="needs transactions">needs transactions</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="bugs/tansu-default-retention" file="cases/bugs/tansu-default-retention.yaml" time="0.000">
      <skipped message="needs timestamps">needs timestamps</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="classics/interview-exercise" file="cases/classics/interview-exercise.yaml" time="2.280">
      <skipped message="waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored. A read from below the start is not refused: it begins at the first message at or after its sequence.">active-untouched at step 1: k1=A (offset 1) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
active-untouched at step 1: k2=B (offset 2) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
reads-consistent at step 1: a read from offset 1 is not out of range, though the start is 3. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="classics/interview-exercise-idle" file="cases/classics/interview-exercise-idle.yaml" time="1.760">
      <skipped message="waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored. A read from below the start is not refused: it begins at the first message at or after its sequence.">active-untouched at step 1: k1=A (offset 1) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
active-untouched at step 1: k2=B (offset 2) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
reads-consistent at step 1: a read from offset 1 is not out of range, though the start is 3. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="classics/interview-exercise-settled" file="cases/classics/interview-exercise-settled.yaml" time="2.129">
      <skipped message="waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored. A read from below the start is not refused: it begins at the first message at or after its sequence.">active-untouched at step 1: k1=A (offset 1) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
active-untouched at step 1: k2=B (offset 2) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
active-untouched at step 1: k1=C (offset 3) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
reads-consistent at step 1: a read from offset 1 is not out of range, though the start is 4. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="classics/interview-exercise-to-the-millisecond" file="cases/classics/interview-exercise-to-the-millisecond.yaml" time="2.387">
      <skipped message="waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored. A read from below the start is not refused: it begins at the first message at or after its sequence.">active-untouched at step 1: k1=A (offset 1) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
active-untouched at step 1: k2=B (offset 2) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
reads-consistent at step 1: a read from offset 1 is not out of range, though the start is 3. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="classics/toy-six-record" file="cases/classics/toy-six-record.yaml" time="1.604">
      <skipped message="waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored. A read from below the start is not refused: it begins at the first message at or after its sequence.">active-untouched at step 1: user-1=old address (offset 1) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
active-untouched at step 1: user-3=an address (offset 4) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
reads-consistent at step 1: a read from offset 1 is not out of range, though the start is 2. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="classics/toy-six-record-idle" file="cases/classics/toy-six-record-idle.yaml" time="2.198">
      <skipped message="waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored. A read from below the start is not refused: it begins at the first message at or after its sequence.">active-untouched at step 1: user-1=old address (offset 1) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
active-untouched at step 1: user-3=an address (offset 4) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
reads-consistent at step 1: a read from offset 1 is not out of range, though the start is 2. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="compaction/across-segments" file="cases/compaction/across-segments.yaml" time="0.091">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its sequence.">reads-consistent at step 1: a read from offset 1 is not out of range, though the start is 2. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="compaction/empty-log" file="cases/compaction/empty-log.yaml" time="3.940">
    </testcase>
    <testcase classname="nats 2.15.3" name="compaction/equal-values" file="cases/compaction/equal-values.yaml" time="0.083">
      <skipped message="waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.">active-untouched at step 1: c=x (offset 3) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
active-untouched at step 1: d=1 (offset 5) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
active-untouched at step 1: d=2 (offset 6) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="compaction/hot-key" file="cases/compaction/hot-key.yaml" time="1.119">
      <skipped message="waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.">active-untouched at step 2: hot=0a (offset 2) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
active-untouched at step 2: hot=0b (offset 3) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
active-untouched at step 2: hot=0c (offset 4) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
active-untouched at step 2: hot=0d (offset 5) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
active-untouched at step 2: hot=0e (offset 6) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. The same goes for 294 more. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="compaction/incremental-passes" file="cases/compaction/incremental-passes.yaml" time="0.002">
      <skipped message="the log has no setting like min.cleanable.dirty.ratio">the log has no setting like min.cleanable.dirty.ratio</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="compaction/large-values" file="cases/compaction/large-values.yaml" time="0.822">
      <skipped message="waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored. A read from below the start is not refused: it begins at the first message at or after its sequence.">active-untouched at step 1: a=old.............…(70000B) (offset 1) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
active-untouched at step 1: c=1 (offset 4) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
reads-consistent at step 1: a read from offset 1 is not out of range, though the start is 2. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="compaction/last-write-wins" file="cases/compaction/last-write-wins.yaml" time="0.188">
      <skipped message="waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored. A read from below the start is not refused: it begins at the first message at or after its sequence.">active-untouched at step 1: a=1 (offset 1) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
active-untouched at step 1: a=2 (offset 2) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
active-untouched at step 1: a=3 (offset 3) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
reads-consistent at step 1: a read from offset 1 is not out of range, though the start is 4. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="compaction/many-keys" file="cases/compaction/many-keys.yaml" time="4.157">
      <skipped message="waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored. A read from below the start is not refused: it begins at the first message at or after its sequence.">active-untouched at step 3: first=old (offset 1) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
active-untouched at step 3: last=older (offset 2) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
active-untouched at step 3: last=old (offset 1103) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
reads-consistent at step 3: a read from offset 1 is not out of range, though the start is 3. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="compaction/nothing-to-remove" file="cases/compaction/nothing-to-remove.yaml" time="0.439">
    </testcase>
    <testcase classname="nats 2.15.3" name="compaction/order-is-not-key-order" file="cases/compaction/order-is-not-key-order.yaml" time="0.312">
      <skipped message="waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored. A read from below the start is not refused: it begins at the first message at or after its sequence.">active-untouched at step 1: a=1 (offset 1) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
active-untouched at step 1: m=1 (offset 2) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
active-untouched at step 1: z=1 (offset 3) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
reads-consistent at step 1: a read from offset 1 is not out of range, though the start is 4. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="compaction/successor-still-active" file="cases/compaction/successor-still-active.yaml" time="2.920">
      <skipped message="waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored. A read from below the start is not refused: it begins at the first message at or after its sequence.">active-untouched at step 1: b=1 (offset 2) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
reads-consistent at step 3: a read from offset 1 is not out of range, though the start is 3. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="compaction/untouched-keys-outlive-passes" file="cases/compaction/untouched-keys-outlive-passes.yaml" time="0.765">
      <skipped message="waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.">active-untouched at step 1: hot=1 (offset 2) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
active-untouched at step 3: hot=3 (offset 6) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="compaction/update-reaches-cleaned-part" file="cases/compaction/update-reaches-cleaned-part.yaml" time="1.088">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its sequence.">reads-consistent at step 6: a read from offset 1 is not out of range, though the start is 6. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="compaction/years-old-value" file="cases/compaction/years-old-value.yaml" time="1.358">
      <skipped message="waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.">active-untouched at step 1: b=1 (offset 2) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="headers/are-not-part-of-the-key" file="cases/headers/are-not-part-of-the-key.yaml" time="0.000">
      <skipped message="needs headers">needs headers</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="headers/many-survive-a-rewrite" file="cases/headers/many-survive-a-rewrite.yaml" time="0.000">
      <skipped message="needs headers">needs headers</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="headers/repeated-null-and-empty" file="cases/headers/repeated-null-and-empty.yaml" time="0.000">
      <skipped message="needs headers">needs headers</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="headers/through-a-rewrite" file="cases/headers/through-a-rewrite.yaml" time="0.000">
      <skipped message="needs headers">needs headers</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="keyless/accepted-under-delete" file="cases/keyless/accepted-under-delete.yaml" time="0.500">
    </testcase>
    <testcase classname="nats 2.15.3" name="keyless/policy-switched" file="cases/keyless/policy-switched.yaml" time="0.184">
      <skipped message="every message has a subject by which it is replaced">every message has a subject by which it is replaced</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="keyless/refused" file="cases/keyless/refused.yaml" time="0.076">
      <skipped message="every message has a subject by which it is replaced">every message has a subject by which it is replaced</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="keyless/refused-in-a-transaction" file="cases/keyless/refused-in-a-transaction.yaml" time="0.000">
      <skipped message="needs transactions">needs transactions</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="keyless/refused-under-both-policies" file="cases/keyless/refused-under-both-policies.yaml" time="0.051">
      <skipped message="every message has a subject by which it is replaced">every message has a subject by which it is replaced</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="keyless/whole-batch-refused" file="cases/keyless/whole-batch-refused.yaml" time="0.128">
      <skipped message="every message has a subject by which it is replaced">every message has a subject by which it is replaced</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="keys/case-and-space" file="cases/keys/case-and-space.yaml" time="0.520">
      <skipped message="waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored. A read from below the start is not refused: it begins at the first message at or after its sequence.">active-untouched at step 1: key=1 (offset 1) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
reads-consistent at step 1: a read from offset 1 is not out of range, though the start is 2. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="keys/differ-in-the-middle" file="cases/keys/differ-in-the-middle.yaml" time="0.470">
      <skipped message="waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.">active-untouched at step 1: tenant/012345678…(84B)=2 (offset 2) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="keys/empty-key" file="cases/keys/empty-key.yaml" time="0.666">
      <skipped message="waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored. A read from below the start is not refused: it begins at the first message at or after its sequence.">active-untouched at step 1: &#34;&#34;=1 (offset 1) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
reads-consistent at step 1: a read from offset 1 is not out of range, though the start is 2. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="keys/hash-collisions" file="cases/keys/hash-collisions.yaml" time="1.141">
    </testcase>
    <testcase classname="nats 2.15.3" name="keys/long" file="cases/keys/long.yaml" time="0.437">
      <skipped message="waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.">active-untouched at step 1: ................…(2000B)=4 (offset 4) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="keys/longer-than-16-bits" file="cases/keys/longer-than-16-bits.yaml" time="0.099">
      <skipped message="a key of 65537 bytes does not fit a subject">a key of 65537 bytes does not fit a subject</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="keys/look-like-numbers" file="cases/keys/look-like-numbers.yaml" time="0.612">
      <skipped message="waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored. A read from below the start is not refused: it begins at the first message at or after its sequence.">active-untouched at step 1: 7=a (offset 1) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
reads-consistent at step 1: a read from offset 1 is not out of range, though the start is 2. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="keys/not-text" file="cases/keys/not-text.yaml" time="0.444">
      <skipped message="waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.">active-untouched at step 1: \xfe=2 (offset 2) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="keys/prefixes" file="cases/keys/prefixes.yaml" time="0.584">
      <skipped message="waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.">active-untouched at step 1: a=bc (offset 3) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="keys/unicode-look-alikes" file="cases/keys/unicode-look-alikes.yaml" time="0.657">
      <skipped message="waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.">active-untouched at step 2: 鍵=11 (offset 11) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="keys/zero-bytes" file="cases/keys/zero-bytes.yaml" time="0.561">
      <skipped message="waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored. A read from below the start is not refused: it begins at the first message at or after its sequence.">active-untouched at step 1: a\x00b=1 (offset 1) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
reads-consistent at step 1: a read from offset 1 is not out of range, though the start is 2. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="lag/backdated-within-a-long-lag" file="cases/lag/backdated-within-a-long-lag.yaml" time="0.000">
      <skipped message="needs timestamps">needs timestamps</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="lag/counts-from-the-timestamp" file="cases/lag/counts-from-the-timestamp.yaml" time="0.000">
      <skipped message="needs timestamps">needs timestamps</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="lag/does-not-hold-retention" file="cases/lag/does-not-hold-retention.yaml" time="0.004">
      <skipped message="the log has no setting like min.compaction.lag.ms">the log has no setting like min.compaction.lag.ms</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="lag/emptied-segment-ages-from-its-last-write" file="cases/lag/emptied-segment-ages-from-its-last-write.yaml" time="0.000">
      <skipped message="needs timestamps">needs timestamps</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="lag/future-timestamp" file="cases/lag/future-timestamp.yaml" time="0.000">
      <skipped message="needs timestamps">needs timestamps</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="lag/old-segment-then-young" file="cases/lag/old-segment-then-young.yaml" time="0.001">
      <skipped message="the log has no setting like min.compaction.lag.ms">the log has no setting like min.compaction.lag.ms</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="lag/one-millisecond" file="cases/lag/one-millisecond.yaml" time="0.000">
      <skipped message="the log has no setting like min.compaction.lag.ms">the log has no setting like min.compaction.lag.ms</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="lag/outlasts-a-tombstones-stay" file="cases/lag/outlasts-a-tombstones-stay.yaml" time="0.001">
      <skipped message="the log has no setting like min.compaction.lag.ms">the log has no setting like min.compaction.lag.ms</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="lag/overdue-but-young" file="cases/lag/overdue-but-young.yaml" time="0.000">
      <skipped message="needs timestamps">needs timestamps</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="lag/past-32-bits" file="cases/lag/past-32-bits.yaml" time="0.012">
      <skipped message="the log has no setting like min.compaction.lag.ms">the log has no setting like min.compaction.lag.ms</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="lag/protects-then-releases" file="cases/lag/protects-then-releases.yaml" time="0.007">
      <skipped message="the log has no setting like min.compaction.lag.ms">the log has no setting like min.compaction.lag.ms</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="lag/to-the-millisecond" file="cases/lag/to-the-millisecond.yaml" time="0.014">
      <skipped message="the log has no setting like min.compaction.lag.ms">the log has no setting like min.compaction.lag.ms</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="lag/young-record-in-an-old-segment" file="cases/lag/young-record-in-an-old-segment.yaml" time="0.000">
      <skipped message="the log has no setting like min.compaction.lag.ms">the log has no setting like min.compaction.lag.ms</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="lag/young-record-in-the-middle" file="cases/lag/young-record-in-the-middle.yaml" time="0.000">
      <skipped message="needs timestamps">needs timestamps</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="lag/young-segment-then-old" file="cases/lag/young-segment-then-old.yaml" time="0.000">
      <skipped message="needs timestamps">needs timestamps</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="lag/zero-protects-nothing" file="cases/lag/zero-protects-nothing.yaml" time="0.000">
      <skipped message="needs timestamps">needs timestamps</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="lifecycles/a-hundred-daily-passes" file="cases/lifecycles/a-hundred-daily-passes.yaml" time="0.199">
      <skipped message="the case would take over 20s of real time">the case would take over 20s of real time</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="lifecycles/compaction" file="cases/lifecycles/compaction.yaml" time="4.390">
      <skipped message="waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored. A read from below the start is not refused: it begins at the first message at or after its sequence.">active-untouched at step 1: a=1 (offset 1) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
active-untouched at step 1: b=1 (offset 2) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
active-untouched at step 1: c=1 (offset 4) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
reads-consistent at step 1: a read from offset 1 is not out of range, though the start is 3. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)
active-untouched at step 3: a=1 (offset 11) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
active-untouched at step 3: b=1 (offset 12) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
active-untouched at step 3: c=1 (offset 14) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="lifecycles/compaction-across-restarts" file="cases/lifecycles/compaction-across-restarts.yaml" time="0.000">
      <skipped message="needs headers">needs headers</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="lifecycles/compaction-after-retention" file="cases/lifecycles/compaction-after-retention.yaml" time="0.001">
      <skipped message="the case would take over 20s of real time">the case would take over 20s of real time</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="lifecycles/compaction-after-trimming" file="cases/lifecycles/compaction-after-trimming.yaml" time="0.000">
      <skipped message="needs headers">needs headers</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="lifecycles/compaction-in-transactions" file="cases/lifecycles/compaction-in-transactions.yaml" time="0.000">
      <skipped message="needs headers, transactions">needs headers, transactions</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="lifecycles/compaction-of-a-long-log" file="cases/lifecycles/compaction-of-a-long-log.yaml" time="5.269">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its sequence.">reads-consistent at step 2: a read from offset 200 is not out of range, though the start is 201. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="lifecycles/compaction-of-odd-records" file="cases/lifecycles/compaction-of-odd-records.yaml" time="4.436">
      <skipped message="waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored. A read from below the start is not refused: it begins at the first message at or after its sequence.">active-untouched at step 1: &#34;&#34;=1 (offset 1) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
active-untouched at step 1: \xff\x00=1 (offset 2) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
active-untouched at step 1: long............…(300B)=1 (offset 3) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
active-untouched at step 1: big=................…(5000B) (offset 4) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
active-untouched at step 1: empty=&#34;&#34; (offset 5) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
reads-consistent at step 1: a read from offset 1 is not out of range, though the start is 6. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)
active-untouched at step 3: &#34;&#34;=1 (offset 13) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
active-untouched at step 3: \xff\x00=1 (offset 14) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
active-untouched at step 3: long............…(300B)=1 (offset 15) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
active-untouched at step 3: big=................…(5000B) (offset 16) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
active-untouched at step 3: empty=&#34;&#34; (offset 17) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="lifecycles/compaction-pass-after-pass" file="cases/lifecycles/compaction-pass-after-pass.yaml" time="0.004">
      <skipped message="the log has no setting like min.cleanable.dirty.ratio">the log has no setting like min.cleanable.dirty.ratio</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="lifecycles/compaction-under-log-append-time" file="cases/lifecycles/compaction-under-log-append-time.yaml" time="0.001">
      <skipped message="needs headers, timestamps">needs headers, timestamps</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="lifecycles/compaction-with-a-lag" file="cases/lifecycles/compaction-with-a-lag.yaml" time="0.000">
      <skipped message="needs headers">needs headers</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="lifecycles/compaction-with-odd-times" file="cases/lifecycles/compaction-with-odd-times.yaml" time="0.000">
      <skipped message="needs headers, timestamps">needs headers, timestamps</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="lifecycles/retention" file="cases/lifecycles/retention.yaml" time="3.014">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its sequence.">reads-consistent at step 1: a read from offset 1 is not out of range, though the start is 34. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="lifecycles/retention-after-trimming" file="cases/lifecycles/retention-after-trimming.yaml" time="3.492">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its sequence.">reads-consistent at step 1: a read from offset 1 is not out of range, though the start is 13. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="lifecycles/retention-of-transactions" file="cases/lifecycles/retention-of-transactions.yaml" time="0.001">
      <skipped message="needs headers, timestamps, transactions">needs headers, timestamps, transactions</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="lifecycles/retention-under-log-append-time" file="cases/lifecycles/retention-under-log-append-time.yaml" time="0.000">
      <skipped message="needs timestamps">needs timestamps</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="limits/batch-size-to-the-byte" file="cases/limits/batch-size-to-the-byte.yaml" time="0.010">
      <skipped message="the log has no setting like max.message.bytes">the log has no setting like max.message.bytes</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="limits/future-timestamp-to-the-millisecond" file="cases/limits/future-timestamp-to-the-millisecond.yaml" time="0.000">
      <skipped message="needs timestamps">needs timestamps</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="limits/larger-than-a-segment" file="cases/limits/larger-than-a-segment.yaml" time="0.252">
      <system-out>exact at step 2: the step should be refused as invalid-record, but the log accepted it.</system-out>
    </testcase>
    <testcase classname="nats 2.15.3" name="limits/past-timestamp-to-the-millisecond" file="cases/limits/past-timestamp-to-the-millisecond.yaml" time="0.000">
      <skipped message="needs timestamps">needs timestamps</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="limits/refused-batch-displaces-nothing" file="cases/limits/refused-batch-displaces-nothing.yaml" time="0.022">
      <skipped message="the log has no setting like max.message.bytes">the log has no setting like max.message.bytes</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="merging/by-size-before-cleaning" file="cases/merging/by-size-before-cleaning.yaml" time="2.877">
    </testcase>
    <testcase classname="nats 2.15.3" name="merging/exact-fit" file="cases/merging/exact-fit.yaml" time="1.687">
    </testcase>
    <testcase classname="nats 2.15.3" name="merging/last-batch-leaves-a-header" file="cases/merging/last-batch-leaves-a-header.yaml" time="3.066">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its sequence.">reads-consistent at step 6: a read from offset 1 is not out of range, though the start is 6. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="merging/limited-by-the-offset-index" file="cases/merging/limited-by-the-offset-index.yaml" time="0.014">
      <skipped message="the log has no setting like index.interval.bytes">the log has no setting like index.interval.bytes</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="merging/limited-by-the-time-index" file="cases/merging/limited-by-the-time-index.yaml" time="0.007">
      <skipped message="the log has no setting like segment.index.bytes">the log has no setting like segment.index.bytes</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="merging/one-byte-over" file="cases/merging/one-byte-over.yaml" time="1.775">
    </testcase>
    <testcase classname="nats 2.15.3" name="merging/stamped-tombstone-grows" file="cases/merging/stamped-tombstone-grows.yaml" time="2.751">
    </testcase>
    <testcase classname="nats 2.15.3" name="myths/any-old-segment-goes" file="cases/myths/any-old-segment-goes.yaml" time="0.000">
      <skipped message="needs timestamps">needs timestamps</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="myths/both-policies-bound-age" file="cases/myths/both-policies-bound-age.yaml" time="0.034">
      <skipped message="the case would take over 20s of real time">the case would take over 20s of real time</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="myths/compact-obeys-retention" file="cases/myths/compact-obeys-retention.yaml" time="1.337">
    </testcase>
    <testcase classname="nats 2.15.3" name="myths/compacted-log-takes-keyless" file="cases/myths/compacted-log-takes-keyless.yaml" time="0.089">
      <skipped message="every message has a subject by which it is replaced">every message has a subject by which it is replaced</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="myths/compaction-renumbers" file="cases/myths/compaction-renumbers.yaml" time="0.435">
      <skipped message="waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.">active-untouched at step 1: b=1 (offset 2) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
active-untouched at step 1: b=2 (offset 3) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="myths/delete-retention-keeps-old-values" file="cases/myths/delete-retention-keeps-old-values.yaml" time="0.335">
      <skipped message="waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored. A read from below the start is not refused: it begins at the first message at or after its sequence.">active-untouched at step 1: updated=1 (offset 1) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
active-untouched at step 1: deleted=1 (offset 2) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
reads-consistent at step 1: a read from offset 1 is not out of range, though the start is 3. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="myths/dirty-ratio-counts-duplicates" file="cases/myths/dirty-ratio-counts-duplicates.yaml" time="0.026">
      <skipped message="the log has no setting like min.cleanable.dirty.ratio">the log has no setting like min.cleanable.dirty.ratio</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="myths/max-lag-protects" file="cases/myths/max-lag-protects.yaml" time="0.005">
      <skipped message="the log has no setting like max.compaction.lag.ms">the log has no setting like max.compaction.lag.ms</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="myths/nothing-outlives-retention" file="cases/myths/nothing-outlives-retention.yaml" time="1.265">
    </testcase>
    <testcase classname="nats 2.15.3" name="myths/one-record-for-each-key" file="cases/myths/one-record-for-each-key.yaml" time="1.560">
      <skipped message="waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored. A read from below the start is not refused: it begins at the first message at or after its sequence.">active-untouched at step 1: k=1 (offset 1) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
reads-consistent at step 1: a read from offset 1 is not out of range, though the start is 2. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)
active-untouched at step 3: k=3 (offset 3) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="myths/reading-deletes" file="cases/myths/reading-deletes.yaml" time="0.367">
    </testcase>
    <testcase classname="nats 2.15.3" name="myths/retention-spares-the-active-segment" file="cases/myths/retention-spares-the-active-segment.yaml" time="1.220">
    </testcase>
    <testcase classname="nats 2.15.3" name="myths/segments-roll-by-the-clock" file="cases/myths/segments-roll-by-the-clock.yaml" time="0.000">
      <skipped message="needs timestamps">needs timestamps</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="myths/segments-roll-on-a-timer" file="cases/myths/segments-roll-on-a-timer.yaml" time="1.226">
    </testcase>
    <testcase classname="nats 2.15.3" name="myths/size-limit-is-a-ceiling" file="cases/myths/size-limit-is-a-ceiling.yaml" time="0.323">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its sequence.">reads-consistent at step 1: a read from offset 1 is not out of range, though the start is 3. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="myths/tombstone-ages-from-its-write" file="cases/myths/tombstone-ages-from-its-write.yaml" time="2.731">
      <skipped message="waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored. A read from below the start is not refused: it begins at the first message at or after its sequence.">active-untouched at step 1: k=1 (offset 1) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
reads-consistent at step 1: a read from offset 1 is not out of range, though the start is 2. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="myths/tombstone-deletes-at-once" file="cases/myths/tombstone-deletes-at-once.yaml" time="0.235">
      <skipped message="waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored. A read from below the start is not refused: it begins at the first message at or after its sequence.">active-untouched at step 1: k=secret (offset 1) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
reads-consistent at step 1: a read from offset 1 is not out of range, though the start is 2. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="policies/both-do-their-work" file="cases/policies/both-do-their-work.yaml" time="2.830">
      <skipped message="waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored. A read from below the start is not refused: it begins at the first message at or after its sequence.">active-untouched at step 1: a=1 (offset 1) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
reads-consistent at step 1: a read from offset 1 is not out of range, though the start is 2. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="policies/both-in-the-other-order" file="cases/policies/both-in-the-other-order.yaml" time="0.008">
      <skipped message="every message has a subject by which it is replaced">every message has a subject by which it is replaced</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="policies/compact-ignores-size" file="cases/policies/compact-ignores-size.yaml" time="0.219">
    </testcase>
    <testcase classname="nats 2.15.3" name="policies/delete-does-not-compact" file="cases/policies/delete-does-not-compact.yaml" time="0.014">
      <skipped message="the log has no setting like min.cleanable.dirty.ratio">the log has no setting like min.cleanable.dirty.ratio</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="policies/emptied-segment-ages-from-its-last-write" file="cases/policies/emptied-segment-ages-from-its-last-write.yaml" time="2.057">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its sequence.">reads-consistent at step 1: a read from offset 1 is not out of range, though the start is 2. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="policies/merged-segment-is-as-young-as-its-newest" file="cases/policies/merged-segment-is-as-young-as-its-newest.yaml" time="4.169">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its sequence.">reads-consistent at step 7: a read from offset 1 is not out of range, though the start is 4. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="policies/neither" file="cases/policies/neither.yaml" time="1.546">
    </testcase>
    <testcase classname="nats 2.15.3" name="policies/old-successor-of-a-young-value" file="cases/policies/old-successor-of-a-young-value.yaml" time="0.000">
      <skipped message="needs timestamps">needs timestamps</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="policies/removed-record-no-longer-holds-a-segment" file="cases/policies/removed-record-no-longer-holds-a-segment.yaml" time="0.000">
      <skipped message="needs timestamps">needs timestamps</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="policies/retention-takes-a-tombstone" file="cases/policies/retention-takes-a-tombstone.yaml" time="4.566">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its sequence.">reads-consistent at step 3: a read from offset 1 is not out of range, though the start is 3. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="policies/rewrite-does-not-renew-a-segment" file="cases/policies/rewrite-does-not-renew-a-segment.yaml" time="1.328">
      <skipped message="waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored. A read from below the start is not refused: it begins at the first message at or after its sequence.">active-untouched at step 1: a=1 (offset 1) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
reads-consistent at step 1: a read from offset 1 is not out of range, though the start is 2. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="questions/why-both-value-and-tombstone" file="cases/questions/why-both-value-and-tombstone.yaml" time="2.671">
    </testcase>
    <testcase classname="nats 2.15.3" name="questions/why-did-my-records-vanish" file="cases/questions/why-did-my-records-vanish.yaml" time="0.000">
      <skipped message="needs timestamps">needs timestamps</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="questions/why-did-my-topic-go-empty" file="cases/questions/why-did-my-topic-go-empty.yaml" time="2.183">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its sequence.">reads-consistent at step 3: a read from offset 1 is not out of range, though the start is 2. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="questions/why-does-it-never-compact" file="cases/questions/why-does-it-never-compact.yaml" time="0.850">
      <skipped message="waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored. A read from below the start is not refused: it begins at the first message at or after its sequence.">active-untouched at step 1: k=1 (offset 1) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
active-untouched at step 1: k=2 (offset 2) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
reads-consistent at step 1: a read from offset 1 is not out of range, though the start is 3. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="questions/why-is-day-old-data-still-here" file="cases/questions/why-is-day-old-data-still-here.yaml" time="1.222">
    </testcase>
    <testcase classname="nats 2.15.3" name="questions/why-is-nothing-deleted" file="cases/questions/why-is-nothing-deleted.yaml" time="0.000">
      <skipped message="needs timestamps">needs timestamps</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="questions/why-is-the-tombstone-still-here" file="cases/questions/why-is-the-tombstone-still-here.yaml" time="1.574">
      <skipped message="waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.">active-untouched at step 1: b=1 (offset 2) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="readers/across-emptied-segments" file="cases/readers/across-emptied-segments.yaml" time="1.414">
    </testcase>
    <testcase classname="nats 2.15.3" name="readers/at-the-end" file="cases/readers/at-the-end.yaml" time="0.188">
    </testcase>
    <testcase classname="nats 2.15.3" name="readers/from-every-offset" file="cases/readers/from-every-offset.yaml" time="0.241">
      <skipped message="waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.">active-untouched at step 2: b=1 (offset 2) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
active-untouched at step 4: e=1 (offset 9) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="readers/gap-at-the-front" file="cases/readers/gap-at-the-front.yaml" time="0.058">
      <skipped message="waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored. A read from below the start is not refused: it begins at the first message at or after its sequence.">active-untouched at step 1: a=1 (offset 1) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
active-untouched at step 1: a=2 (offset 2) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
reads-consistent at step 1: a read from offset 1 is not out of range, though the start is 3. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="readers/gap-at-the-tail" file="cases/readers/gap-at-the-tail.yaml" time="2.364">
      <skipped message="waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.">active-untouched at step 1: b=1 (offset 2) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="readers/index-after-a-rewrite" file="cases/readers/index-after-a-rewrite.yaml" time="1.546">
      <skipped message="waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.">active-untouched at step 1: hot=0 (offset 2) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
active-untouched at step 1: hot=1 (offset 4) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
active-untouched at step 1: hot=2 (offset 6) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
active-untouched at step 1: hot=3 (offset 8) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
active-untouched at step 1: hot=4 (offset 10) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. The same goes for 124 more. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="readers/inside-a-batch" file="cases/readers/inside-a-batch.yaml" time="0.112">
    </testcase>
    <testcase classname="nats 2.15.3" name="readers/many-segments" file="cases/readers/many-segments.yaml" time="0.161">
    </testcase>
    <testcase classname="nats 2.15.3" name="readers/overtaken-by-retention" file="cases/readers/overtaken-by-retention.yaml" time="2.050">
      <skipped message="waived: By design, a read from below the start is not refused.">reads-consistent at step 5: a read from offset 1 is not out of range, though the start is 3. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)
expect at step 6: the read gave no error, not out-of-range. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)
expect at step 7: the read gave no error, not out-of-range. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)
expect at step 10: the read gave offsets [2], not []. (waived: By design, a read from below the start is not refused.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="readers/slow-reader-sees-the-delete" file="cases/readers/slow-reader-sees-the-delete.yaml" time="0.061">
      <skipped message="waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.">active-untouched at step 3: b=1 (offset 2) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
active-untouched at step 3: c=1 (offset 3) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="readers/too-slow-for-the-delete" file="cases/readers/too-slow-for-the-delete.yaml" time="2.080">
      <skipped message="waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.">active-untouched at step 1: b=1 (offset 2) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="restarts/aborted-stays-aborted" file="cases/restarts/aborted-stays-aborted.yaml" time="0.000">
      <skipped message="needs transactions">needs transactions</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="restarts/active-segment-stays-active" file="cases/restarts/active-segment-stays-active.yaml" time="0.022">
      <skipped message="waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored. A read from below the start is not refused: it begins at the first message at or after its sequence.">active-untouched at step 1: a=1 (offset 1) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
reads-consistent at step 1: a read from offset 1 is not out of range, though the start is 2. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="restarts/after-compaction" file="cases/restarts/after-compaction.yaml" time="0.128">
      <skipped message="waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored. A read from below the start is not refused: it begins at the first message at or after its sequence.">active-untouched at step 1: a=1 (offset 1) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
active-untouched at step 1: c=1 (offset 4) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
reads-consistent at step 1: a read from offset 1 is not out of range, though the start is 2. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="restarts/after-retention" file="cases/restarts/after-retention.yaml" time="2.233">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its sequence.">reads-consistent at step 5: a read from offset 1 is not out of range, though the start is 3. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="restarts/after-size-retention" file="cases/restarts/after-size-retention.yaml" time="0.399">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its sequence.">reads-consistent at step 1: a read from offset 1 is not out of range, though the start is 3. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="restarts/after-trimming" file="cases/restarts/after-trimming.yaml" time="0.107">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its sequence.">reads-consistent at step 2: a read from offset 1 is not out of range, though the start is 2. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="restarts/checkpoint-survives" file="cases/restarts/checkpoint-survives.yaml" time="2.666">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its sequence.">reads-consistent at step 4: a read from offset 1 is not out of range, though the start is 2. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="restarts/cleaner-still-knows-old-keys" file="cases/restarts/cleaner-still-knows-old-keys.yaml" time="0.093">
      <skipped message="a server inside this process cannot be killed">a server inside this process cannot be killed</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="restarts/crash-after-one-check" file="cases/restarts/crash-after-one-check.yaml" time="1.221">
      <skipped message="a server inside this process cannot be killed">a server inside this process cannot be killed</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="restarts/crash-after-one-pass" file="cases/restarts/crash-after-one-pass.yaml" time="1.348">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its sequence.">reads-consistent at step 1: a read from offset 1 is not out of range, though the start is 3. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="restarts/everything-comes-back" file="cases/restarts/everything-comes-back.yaml" time="0.265">
      <skipped message="a server inside this process cannot be killed">a server inside this process cannot be killed</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="restarts/headers-and-timestamps" file="cases/restarts/headers-and-timestamps.yaml" time="0.000">
      <skipped message="needs headers, timestamps">needs headers, timestamps</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="restarts/index-counts-afresh" file="cases/restarts/index-counts-afresh.yaml" time="0.013">
      <skipped message="the log has no setting like index.interval.bytes">the log has no setting like index.interval.bytes</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="restarts/lag-still-counts" file="cases/restarts/lag-still-counts.yaml" time="0.013">
      <skipped message="the log has no setting like min.compaction.lag.ms">the log has no setting like min.compaction.lag.ms</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="restarts/never-written" file="cases/restarts/never-written.yaml" time="0.034">
      <skipped message="a server inside this process cannot be killed">a server inside this process cannot be killed</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="restarts/newest-timestamp-is-recovered" file="cases/restarts/newest-timestamp-is-recovered.yaml" time="0.000">
      <skipped message="needs timestamps">needs timestamps</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="restarts/open-stays-open" file="cases/restarts/open-stays-open.yaml" time="0.000">
      <skipped message="needs transactions">needs transactions</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="restarts/settings-survive" file="cases/restarts/settings-survive.yaml" time="0.025">
      <skipped message="waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.">active-untouched at step 2: b=1 (offset 2) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="restarts/tombstone-keeps-its-stay" file="cases/restarts/tombstone-keeps-its-stay.yaml" time="0.444">
      <skipped message="waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored. A read from below the start is not refused: it begins at the first message at or after its sequence.">active-untouched at step 1: a=1 (offset 1) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
reads-consistent at step 1: a read from offset 1 is not out of range, though the start is 2. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="restarts/when-all-has-expired" file="cases/restarts/when-all-has-expired.yaml" time="2.244">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its sequence.">reads-consistent at step 4: a read from offset 1 is not out of range, though the start is 3. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="retention/active-segment-in-use" file="cases/retention/active-segment-in-use.yaml" time="1.229">
    </testcase>
    <testcase classname="nats 2.15.3" name="retention/age-past-32-bits" file="cases/retention/age-past-32-bits.yaml" time="1.591">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its sequence.">reads-consistent at step 4: a read from offset 1 is not out of range, though the start is 2. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="retention/backdated-records-go-at-once" file="cases/retention/backdated-records-go-at-once.yaml" time="0.000">
      <skipped message="needs timestamps">needs timestamps</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="retention/backdated-within-a-long-limit" file="cases/retention/backdated-within-a-long-limit.yaml" time="0.000">
      <skipped message="needs timestamps">needs timestamps</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="retention/closing-does-not-renew-a-segment" file="cases/retention/closing-does-not-renew-a-segment.yaml" time="1.281">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its sequence.">reads-consistent at step 3: a read from offset 1 is not out of range, though the start is 2. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="retention/defaults" file="cases/retention/defaults.yaml" time="2.634">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its sequence.">reads-consistent at step 7: a read from offset 1 is not out of range, though the start is 3. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="retention/everything-expires" file="cases/retention/everything-expires.yaml" time="2.951">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its sequence.">reads-consistent at step 4: a read from offset 1 is not out of range, though the start is 4. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)
expect at step 6: the read gave no error, not out-of-range. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="retention/expired-between-young" file="cases/retention/expired-between-young.yaml" time="0.000">
      <skipped message="needs timestamps">needs timestamps</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="retention/future-timestamp" file="cases/retention/future-timestamp.yaml" time="0.000">
      <skipped message="needs timestamps">needs timestamps</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="retention/idle-active-segment" file="cases/retention/idle-active-segment.yaml" time="1.326">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its sequence.">reads-consistent at step 6: a read from offset 1 is not out of range, though the start is 3. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="retention/is-not-the-cleaners-work" file="cases/retention/is-not-the-cleaners-work.yaml" time="3.702">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its sequence.">reads-consistent at step 4: a read from offset 1 is not out of range, though the start is 3. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="retention/longest-limit" file="cases/retention/longest-limit.yaml" time="0.228">
    </testcase>
    <testcase classname="nats 2.15.3" name="retention/many-segments-at-once" file="cases/retention/many-segments-at-once.yaml" time="1.972">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its sequence.">reads-consistent at step 4: a read from offset 24 is not out of range, though the start is 25. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="retention/oldest-goes-first" file="cases/retention/oldest-goes-first.yaml" time="4.137">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its sequence.">reads-consistent at step 8: a read from offset 1 is not out of range, though the start is 3. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)
expect at step 10: the read gave no error, not out-of-range. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="retention/past-31-bits" file="cases/retention/past-31-bits.yaml" time="2.630">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its sequence.">reads-consistent at step 7: a read from offset 1 is not out of range, though the start is 2. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="retention/past-32-bits" file="cases/retention/past-32-bits.yaml" time="2.631">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its sequence.">reads-consistent at step 7: a read from offset 1 is not out of range, though the start is 2. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="retention/to-the-millisecond" file="cases/retention/to-the-millisecond.yaml" time="2.627">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its sequence.">reads-consistent at step 7: a read from offset 1 is not out of range, though the start is 2. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="retention/unlimited" file="cases/retention/unlimited.yaml" time="0.230">
    </testcase>
    <testcase classname="nats 2.15.3" name="retention/unlimited-spares-ancient-records" file="cases/retention/unlimited-spares-ancient-records.yaml" time="0.000">
      <skipped message="needs timestamps">needs timestamps</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="retention/young-record-in-an-old-batch" file="cases/retention/young-record-in-an-old-batch.yaml" time="0.000">
      <skipped message="needs timestamps">needs timestamps</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="retention/young-record-in-an-old-segment" file="cases/retention/young-record-in-an-old-segment.yaml" time="2.827">
    </testcase>
    <testcase classname="nats 2.15.3" name="retention/young-record-in-the-active-batch" file="cases/retention/young-record-in-the-active-batch.yaml" time="0.000">
      <skipped message="needs timestamps">needs timestamps</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="retention/zero" file="cases/retention/zero.yaml" time="1.638">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its sequence.">reads-consistent at step 5: a read from offset 1 is not out of range, though the start is 2. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="retention/zero-takes-a-backdated-record" file="cases/retention/zero-takes-a-backdated-record.yaml" time="0.000">
      <skipped message="needs timestamps">needs timestamps</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="rolling/batch-is-never-split" file="cases/rolling/batch-is-never-split.yaml" time="0.094">
    </testcase>
    <testcase classname="nats 2.15.3" name="rolling/by-each-batchs-newest-timestamp" file="cases/rolling/by-each-batchs-newest-timestamp.yaml" time="0.000">
      <skipped message="needs timestamps">needs timestamps</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="rolling/empty-segment-never-rolls" file="cases/rolling/empty-segment-never-rolls.yaml" time="0.026">
    </testcase>
    <testcase classname="nats 2.15.3" name="rolling/full-offset-index" file="cases/rolling/full-offset-index.yaml" time="0.014">
      <skipped message="the log has no setting like index.interval.bytes">the log has no setting like index.interval.bytes</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="rolling/full-time-index" file="cases/rolling/full-time-index.yaml" time="0.003">
      <skipped message="the log has no setting like index.interval.bytes">the log has no setting like index.interval.bytes</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="rolling/index-interval-to-the-byte" file="cases/rolling/index-interval-to-the-byte.yaml" time="0.003">
      <skipped message="the log has no setting like index.interval.bytes">the log has no setting like index.interval.bytes</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="rolling/index-with-no-room" file="cases/rolling/index-with-no-room.yaml" time="0.002">
      <skipped message="the log has no setting like segment.index.bytes">the log has no setting like segment.index.bytes</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="rolling/internal-segment-bytes" file="cases/rolling/internal-segment-bytes.yaml" time="0.002">
      <skipped message="the log has no setting like internal.segment.bytes">the log has no setting like internal.segment.bytes</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="rolling/max-lag-under-compact" file="cases/rolling/max-lag-under-compact.yaml" time="0.003">
      <skipped message="the log has no setting like max.compaction.lag.ms">the log has no setting like max.compaction.lag.ms</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="rolling/max-lag-under-delete" file="cases/rolling/max-lag-under-delete.yaml" time="0.001">
      <skipped message="the log has no setting like max.compaction.lag.ms">the log has no setting like max.compaction.lag.ms</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="rolling/segment-ms-past-32-bits" file="cases/rolling/segment-ms-past-32-bits.yaml" time="1.352">
      <skipped message="waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored. A read from below the start is not refused: it begins at the first message at or after its sequence.">active-untouched at step 1: a=1 (offset 1) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
reads-consistent at step 1: a read from offset 1 is not out of range, though the start is 2. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)
active-untouched at step 3: a=2 (offset 2) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="rolling/size-to-the-byte" file="cases/rolling/size-to-the-byte.yaml" time="0.051">
    </testcase>
    <testcase classname="nats 2.15.3" name="rolling/time-to-the-millisecond" file="cases/rolling/time-to-the-millisecond.yaml" time="1.244">
    </testcase>
    <testcase classname="nats 2.15.3" name="rolling/timestamp-zero-is-a-timestamp" file="cases/rolling/timestamp-zero-is-a-timestamp.yaml" time="0.002">
      <skipped message="needs timestamps">needs timestamps</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="rolling/without-timestamps" file="cases/rolling/without-timestamps.yaml" time="0.000">
      <skipped message="needs timestamps">needs timestamps</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="scheduling/active-bytes-do-not-count" file="cases/scheduling/active-bytes-do-not-count.yaml" time="3.989">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its sequence. MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.">reads-consistent at step 4: a read from offset 1 is not out of range, though the start is 2. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)
active-untouched at step 6: c=1 (offset 4) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
active-untouched at step 6: c=2 (offset 5) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
active-untouched at step 10: d=1 (offset 7) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
active-untouched at step 10: d=2 (offset 8) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
active-untouched at step 10: d=3 (offset 9) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="scheduling/checkpoint-below-the-start" file="cases/scheduling/checkpoint-below-the-start.yaml" time="3.942">
      <skipped message="waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored. A read from below the start is not refused: it begins at the first message at or after its sequence.">active-untouched at step 1: a=1 (offset 1) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
reads-consistent at step 1: a read from offset 1 is not out of range, though the start is 2. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)
active-untouched at step 7: c=1 (offset 4) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="scheduling/clean-segments-are-never-overdue" file="cases/scheduling/clean-segments-are-never-overdue.yaml" time="0.001">
      <skipped message="the log has no setting like max.compaction.lag.ms">the log has no setting like max.compaction.lag.ms</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="scheduling/every-clean-segment-counts" file="cases/scheduling/every-clean-segment-counts.yaml" time="3.963">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its sequence.">reads-consistent at step 3: a read from offset 1 is not out of range, though the start is 4. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="scheduling/max-lag-to-the-millisecond" file="cases/scheduling/max-lag-to-the-millisecond.yaml" time="0.012">
      <skipped message="the log has no setting like max.compaction.lag.ms">the log has no setting like max.compaction.lag.ms</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="scheduling/no-timestamp-is-never-overdue" file="cases/scheduling/no-timestamp-is-never-overdue.yaml" time="0.000">
      <skipped message="needs timestamps">needs timestamps</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="scheduling/overdue-behind-a-young-segment" file="cases/scheduling/overdue-behind-a-young-segment.yaml" time="0.000">
      <skipped message="needs timestamps">needs timestamps</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="scheduling/ratio-exceeded-by-a-byte" file="cases/scheduling/ratio-exceeded-by-a-byte.yaml" time="2.651">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its sequence.">reads-consistent at step 4: a read from offset 1 is not out of range, though the start is 3. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="scheduling/ratio-must-be-exceeded" file="cases/scheduling/ratio-must-be-exceeded.yaml" time="2.659">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its sequence.">reads-consistent at step 4: a read from offset 1 is not out of range, though the start is 3. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="scheduling/ratio-of-one" file="cases/scheduling/ratio-of-one.yaml" time="0.008">
      <skipped message="the log has no setting like min.cleanable.dirty.ratio">the log has no setting like min.cleanable.dirty.ratio</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="settings/checkpoint-outlives-the-policy" file="cases/settings/checkpoint-outlives-the-policy.yaml" time="2.822">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its sequence.">reads-consistent at step 8: a read from offset 1 is not out of range, though the start is 2. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="settings/compaction-turned-off" file="cases/settings/compaction-turned-off.yaml" time="0.076">
      <skipped message="waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored. A read from below the start is not refused: it begins at the first message at or after its sequence.">active-untouched at step 1: a=1 (offset 1) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
reads-consistent at step 1: a read from offset 1 is not out of range, though the start is 2. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="settings/compaction-turned-on" file="cases/settings/compaction-turned-on.yaml" time="1.643">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its sequence.">reads-consistent at step 3: a read from offset 1 is not out of range, though the start is 2. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="settings/deletion-turned-on" file="cases/settings/deletion-turned-on.yaml" time="1.241">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its sequence.">reads-consistent at step 4: a read from offset 1 is not out of range, though the start is 3. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="settings/lag-lowered" file="cases/settings/lag-lowered.yaml" time="0.013">
      <skipped message="the log has no setting like min.compaction.lag.ms">the log has no setting like min.compaction.lag.ms</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="settings/lag-raised" file="cases/settings/lag-raised.yaml" time="0.068">
      <skipped message="waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored. A read from below the start is not refused: it begins at the first message at or after its sequence.">active-untouched at step 1: a=1 (offset 1) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
reads-consistent at step 1: a read from offset 1 is not out of range, though the start is 2. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="settings/others-are-left-alone" file="cases/settings/others-are-left-alone.yaml" time="0.014">
      <skipped message="waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.">active-untouched at step 1: b=1 (offset 2) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="settings/ratio-lowered" file="cases/settings/ratio-lowered.yaml" time="1.335">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its sequence.">reads-consistent at step 4: a read from offset 1 is not out of range, though the start is 2. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="settings/retention-lowered" file="cases/settings/retention-lowered.yaml" time="1.834">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its sequence.">reads-consistent at step 5: a read from offset 1 is not out of range, though the start is 2. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="settings/retention-raised" file="cases/settings/retention-raised.yaml" time="0.337">
    </testcase>
    <testcase classname="nats 2.15.3" name="settings/segment-limits-changed" file="cases/settings/segment-limits-changed.yaml" time="1.148">
    </testcase>
    <testcase classname="nats 2.15.3" name="settings/size-limit-raised" file="cases/settings/size-limit-raised.yaml" time="0.315">
    </testcase>
    <testcase classname="nats 2.15.3" name="settings/size-limits-below-old-records" file="cases/settings/size-limits-below-old-records.yaml" time="0.020">
      <skipped message="waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.">active-untouched at step 1: b=1 (offset 2) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="settings/stay-lowered" file="cases/settings/stay-lowered.yaml" time="3.240">
      <skipped message="waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored. A read from below the start is not refused: it begins at the first message at or after its sequence.">active-untouched at step 1: a=1 (offset 1) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
reads-consistent at step 1: a read from offset 1 is not out of range, though the start is 2. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)
active-untouched at step 4: b=1 (offset 5) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="settings/stay-raised" file="cases/settings/stay-raised.yaml" time="2.560">
      <skipped message="waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored. A read from below the start is not refused: it begins at the first message at or after its sequence.">active-untouched at step 1: a=1 (offset 1) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
reads-consistent at step 1: a read from offset 1 is not out of range, though the start is 2. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)
active-untouched at step 4: b=1 (offset 5) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="size/active-segment-counts" file="cases/size/active-segment-counts.yaml" time="0.135">
    </testcase>
    <testcase classname="nats 2.15.3" name="size/append-after-everything-went" file="cases/size/append-after-everything-went.yaml" time="0.010">
      <skipped message="MaxAge is at least 100ms, and MaxBytes at least 1">MaxAge is at least 100ms, and MaxBytes at least 1</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="size/compacted-bytes-no-longer-count" file="cases/size/compacted-bytes-no-longer-count.yaml" time="5.247">
    </testcase>
    <testcase classname="nats 2.15.3" name="size/compacted-log-keeps-its-limit" file="cases/size/compacted-log-keeps-its-limit.yaml" time="1.361">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its sequence.">reads-consistent at step 1: a read from offset 1 is not out of range, though the start is 5. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="size/exactly-at-the-limit" file="cases/size/exactly-at-the-limit.yaml" time="0.132">
    </testcase>
    <testcase classname="nats 2.15.3" name="size/keys-count" file="cases/size/keys-count.yaml" time="0.120">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its sequence.">reads-consistent at step 1: a read from offset 1 is not out of range, though the start is 8. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="size/large-segment-in-front" file="cases/size/large-segment-in-front.yaml" time="0.148">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its sequence.">reads-consistent at step 1: a read from offset 1 is not out of range, though the start is 2. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="size/large-segment-in-the-middle" file="cases/size/large-segment-in-the-middle.yaml" time="0.171">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its sequence.">reads-consistent at step 3: a read from offset 1 is not out of range, though the start is 3. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="size/long-log-keeps-its-limit" file="cases/size/long-log-keeps-its-limit.yaml" time="0.658">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its sequence.">reads-consistent at step 1: a read from offset 1 is not out of range, though the start is 10. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="size/oldest-segments-go" file="cases/size/oldest-segments-go.yaml" time="0.291">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its sequence.">reads-consistent at step 1: a read from offset 1 is not out of range, though the start is 6. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="size/past-32-bits" file="cases/size/past-32-bits.yaml" time="0.381">
    </testcase>
    <testcase classname="nats 2.15.3" name="size/roomy-limit-does-not-stop-expiry" file="cases/size/roomy-limit-does-not-stop-expiry.yaml" time="1.634">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its sequence.">reads-consistent at step 5: a read from offset 1 is not out of range, though the start is 2. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="size/size-before-age" file="cases/size/size-before-age.yaml" time="0.000">
      <skipped message="needs timestamps">needs timestamps</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="size/steady-writes" file="cases/size/steady-writes.yaml" time="0.517">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its sequence.">reads-consistent at step 1: a read from offset 1 is not out of range, though the start is 3. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="size/trimmed-segments-no-longer-count" file="cases/size/trimmed-segments-no-longer-count.yaml" time="0.157">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its sequence.">reads-consistent at step 1: a read from offset 1 is not out of range, though the start is 4. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="size/under-both-policies" file="cases/size/under-both-policies.yaml" time="1.350">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its sequence.">reads-consistent at step 1: a read from offset 1 is not out of range, though the start is 7. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="size/under-the-limit" file="cases/size/under-the-limit.yaml" time="0.182">
    </testcase>
    <testcase classname="nats 2.15.3" name="size/unlimited" file="cases/size/unlimited.yaml" time="0.317">
    </testcase>
    <testcase classname="nats 2.15.3" name="size/what-is-left-equals-the-limit" file="cases/size/what-is-left-equals-the-limit.yaml" time="0.183">
    </testcase>
    <testcase classname="nats 2.15.3" name="size/what-is-left-is-a-byte-short" file="cases/size/what-is-left-is-a-byte-short.yaml" time="0.231">
    </testcase>
    <testcase classname="nats 2.15.3" name="size/with-no-age-limit" file="cases/size/with-no-age-limit.yaml" time="0.221">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its sequence.">reads-consistent at step 1: a read from offset 1 is not out of range, though the start is 7. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="size/zero" file="cases/size/zero.yaml" time="0.007">
      <skipped message="MaxAge is at least 100ms, and MaxBytes at least 1">MaxAge is at least 100ms, and MaxBytes at least 1</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="stories/both-policies" file="cases/stories/both-policies.yaml" time="2.202">
      <skipped message="waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored. A read from below the start is not refused: it begins at the first message at or after its sequence.">active-untouched at step 1: busy=1 (offset 1) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
reads-consistent at step 1: a read from offset 1 is not out of range, though the start is 2. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="stories/erasure-that-did-not-happen" file="cases/stories/erasure-that-did-not-happen.yaml" time="0.005">
      <skipped message="the case would take over 20s of real time">the case would take over 20s of real time</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="stories/erasure-with-a-deadline" file="cases/stories/erasure-with-a-deadline.yaml" time="0.017">
      <skipped message="the log has no setting like max.compaction.lag.ms">the log has no setting like max.compaction.lag.ms</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="stories/erasure-with-a-deadline-idle" file="cases/stories/erasure-with-a-deadline-idle.yaml" time="0.006">
      <skipped message="the log has no setting like max.compaction.lag.ms">the log has no setting like max.compaction.lag.ms</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="stories/keeping-up" file="cases/stories/keeping-up.yaml" time="0.001">
      <skipped message="the log has no setting like min.cleanable.dirty.ratio">the log has no setting like min.cleanable.dirty.ratio</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="stories/nine-day-outage" file="cases/stories/nine-day-outage.yaml" time="3.864">
      <skipped message="waived: By design, a read from below the start is not refused.">reads-consistent at step 3: a read from offset 1 is not out of range, though the start is 3. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)
expect at step 4: the read gave no error, not out-of-range. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)
expect at step 5: the read gave offsets [2, 3, 4, 5, 6, 7, 8], not []. (waived: By design, a read from below the start is not refused.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="stories/profile-demo" file="cases/stories/profile-demo.yaml" time="1.530">
      <skipped message="waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored. A read from below the start is not refused: it begins at the first message at or after its sequence.">active-untouched at step 1: 123=Ann (offset 1) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
active-untouched at step 1: 123=Anne (offset 2) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
reads-consistent at step 1: a read from offset 1 is not out of range, though the start is 3. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="stories/rebuilding-a-table" file="cases/stories/rebuilding-a-table.yaml" time="0.955">
      <skipped message="waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored. A read from below the start is not refused: it begins at the first message at or after its sequence.">active-untouched at step 1: apples=0 (offset 1) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
active-untouched at step 1: pears=0 (offset 2) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
active-untouched at step 1: plums=0 (offset 3) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
active-untouched at step 1: apples=1 (offset 4) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
active-untouched at step 1: pears=1 (offset 5) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. The same goes for 292 more. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
reads-consistent at step 1: a read from offset 1 is not out of range, though the start is 298. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="stories/trimming-a-compacted-log" file="cases/stories/trimming-a-compacted-log.yaml" time="0.038">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its sequence.">exact at step 2: the step should be refused as policy-violation, but the log accepted it.
reads-consistent at step 2: a read from offset 1 is not out of range, though the start is 2. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="stories/trimming-by-hand" file="cases/stories/trimming-by-hand.yaml" time="0.451">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its sequence.">reads-consistent at step 5: a read from offset 1 is not out of range, though the start is 2. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)
expect at step 11: the read gave no error, not out-of-range. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="stories/two-limits-age-first" file="cases/stories/two-limits-age-first.yaml" time="1.767">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its sequence.">reads-consistent at step 6: a read from offset 1 is not out of range, though the start is 4. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="stories/two-limits-size-first" file="cases/stories/two-limits-size-first.yaml" time="0.497">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its sequence.">reads-consistent at step 1: a read from offset 1 is not out of range, though the start is 5. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="stories/watching-segments-go" file="cases/stories/watching-segments-go.yaml" time="14.792">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its sequence.">reads-consistent at step 3: a read from offset 1 is not out of range, though the start is 3. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="timestamps/backdated-delete-wins" file="cases/timestamps/backdated-delete-wins.yaml" time="0.000">
      <skipped message="needs timestamps">needs timestamps</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="timestamps/batch-loses-its-base" file="cases/timestamps/batch-loses-its-base.yaml" time="0.000">
      <skipped message="needs timestamps">needs timestamps</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="timestamps/beside-a-tombstones-deadline" file="cases/timestamps/beside-a-tombstones-deadline.yaml" time="0.000">
      <skipped message="needs timestamps">needs timestamps</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="timestamps/log-append-time" file="cases/timestamps/log-append-time.yaml" time="0.000">
      <skipped message="needs timestamps">needs timestamps</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="timestamps/log-append-time-and-lag" file="cases/timestamps/log-append-time-and-lag.yaml" time="0.000">
      <skipped message="needs timestamps">needs timestamps</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="timestamps/log-append-time-and-retention" file="cases/timestamps/log-append-time-and-retention.yaml" time="0.000">
      <skipped message="needs timestamps">needs timestamps</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="timestamps/none-ages-from-the-last-write" file="cases/timestamps/none-ages-from-the-last-write.yaml" time="0.000">
      <skipped message="needs timestamps">needs timestamps</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="timestamps/offset-decides-not-timestamp" file="cases/timestamps/offset-decides-not-timestamp.yaml" time="0.000">
      <skipped message="needs timestamps">needs timestamps</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="timestamps/order-is-not-time-order" file="cases/timestamps/order-is-not-time-order.yaml" time="0.000">
      <skipped message="needs timestamps">needs timestamps</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="timestamps/rewrite-keeps-them" file="cases/timestamps/rewrite-keeps-them.yaml" time="0.031">
      <skipped message="waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored. A read from below the start is not refused: it begins at the first message at or after its sequence.">active-untouched at step 3: a=1 (offset 1) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
active-untouched at step 3: b=1 (offset 2) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
reads-consistent at step 3: a read from offset 1 is not out of range, though the start is 3. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="timestamps/superseded-without-one" file="cases/timestamps/superseded-without-one.yaml" time="0.000">
      <skipped message="needs timestamps">needs timestamps</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="timestamps/type-switched" file="cases/timestamps/type-switched.yaml" time="0.000">
      <skipped message="needs timestamps">needs timestamps</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="timestamps/zero-and-none" file="cases/timestamps/zero-and-none.yaml" time="0.000">
      <skipped message="needs timestamps">needs timestamps</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="timestamps/zero-is-ancient" file="cases/timestamps/zero-is-ancient.yaml" time="0.000">
      <skipped message="needs timestamps">needs timestamps</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="tombstones/backdated" file="cases/tombstones/backdated.yaml" time="0.000">
      <skipped message="needs timestamps">needs timestamps</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="tombstones/closed-long-before-the-pass" file="cases/tombstones/closed-long-before-the-pass.yaml" time="1.532">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its sequence.">reads-consistent at step 3: a read from offset 1 is not out of range, though the start is 2. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="tombstones/deadline-to-the-millisecond" file="cases/tombstones/deadline-to-the-millisecond.yaml" time="3.136">
      <skipped message="waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored. A read from below the start is not refused: it begins at the first message at or after its sequence.">active-untouched at step 1: a=1 (offset 1) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
reads-consistent at step 1: a read from offset 1 is not out of range, though the start is 2. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="tombstones/default-stay" file="cases/tombstones/default-stay.yaml" time="3.115">
      <skipped message="waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored. A read from below the start is not refused: it begins at the first message at or after its sequence.">active-untouched at step 1: a=1 (offset 1) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
reads-consistent at step 1: a read from offset 1 is not out of range, though the start is 2. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="tombstones/every-key-deleted" file="cases/tombstones/every-key-deleted.yaml" time="2.471">
      <skipped message="waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored. A read from below the start is not refused: it begins at the first message at or after its sequence.">active-untouched at step 1: a=1 (offset 1) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
active-untouched at step 1: b=1 (offset 2) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
reads-consistent at step 1: a read from offset 1 is not out of range, though the start is 3. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="tombstones/first-pass-comes-late" file="cases/tombstones/first-pass-comes-late.yaml" time="2.532">
      <skipped message="waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored. A read from below the start is not refused: it begins at the first message at or after its sequence.">active-untouched at step 1: a=1 (offset 1) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
reads-consistent at step 1: a read from offset 1 is not out of range, though the start is 2. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="tombstones/key-written-again" file="cases/tombstones/key-written-again.yaml" time="2.051">
      <skipped message="waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored. A read from below the start is not refused: it begins at the first message at or after its sequence.">active-untouched at step 1: a=1 (offset 1) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
active-untouched at step 1: b=1 (offset 3) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
reads-consistent at step 1: a read from offset 1 is not out of range, though the start is 2. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="tombstones/mean-nothing-under-delete" file="cases/tombstones/mean-nothing-under-delete.yaml" time="1.629">
    </testcase>
    <testcase classname="nats 2.15.3" name="tombstones/of-the-empty-key" file="cases/tombstones/of-the-empty-key.yaml" time="2.057">
      <skipped message="waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored. A read from below the start is not refused: it begins at the first message at or after its sequence.">active-untouched at step 1: &#34;&#34;=1 (offset 1) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
reads-consistent at step 1: a read from offset 1 is not out of range, though the start is 2. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="tombstones/passes-do-not-extend-the-stay" file="cases/tombstones/passes-do-not-extend-the-stay.yaml" time="3.035">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its sequence.">reads-consistent at step 8: a read from offset 1 is not out of range, though the start is 6. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="tombstones/passes-do-not-shorten-the-stay" file="cases/tombstones/passes-do-not-shorten-the-stay.yaml" time="0.267">
      <skipped message="waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored. A read from below the start is not refused: it begins at the first message at or after its sequence.">active-untouched at step 1: a=1 (offset 1) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
reads-consistent at step 1: a read from offset 1 is not out of range, though the start is 2. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="tombstones/second-delete-starts-afresh" file="cases/tombstones/second-delete-starts-afresh.yaml" time="3.752">
      <skipped message="waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored. A read from below the start is not refused: it begins at the first message at or after its sequence.">active-untouched at step 1: a=1 (offset 1) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
active-untouched at step 1: b=1 (offset 3) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
reads-consistent at step 1: a read from offset 1 is not out of range, though the start is 2. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)
active-untouched at step 4: a=2 (offset 7) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="tombstones/separate-deadlines" file="cases/tombstones/separate-deadlines.yaml" time="4.045">
      <skipped message="waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored. A read from below the start is not refused: it begins at the first message at or after its sequence.">active-untouched at step 1: a=1 (offset 1) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
reads-consistent at step 1: a read from offset 1 is not out of range, though the start is 2. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)
active-untouched at step 4: b=1 (offset 5) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="tombstones/stamped-in-the-future" file="cases/tombstones/stamped-in-the-future.yaml" time="0.000">
      <skipped message="needs timestamps">needs timestamps</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="tombstones/stay-for-ever" file="cases/tombstones/stay-for-ever.yaml" time="1.338">
      <skipped message="waived: A time to live that ends after the year 2262 overflows (findings/long-ttl-expires-at-once.yaml).">active-untouched at step 1: a=1 (offset 1) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
reads-consistent at step 1: a read from offset 1 is not out of range, though the start is 2. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)
tombstone-visible at step 3: the tombstone for a (offset 2) went 1s 368ms after its append. A reader that saw the value may never learn of the delete. It had to stay for 106751991167d 7h 12m 55s 807ms (delete.retention.ms). (waived: A time to live that ends after the year 2262 overflows (findings/long-ttl-expires-at-once.yaml).)
expect at step 5: offsets [1] should be present, and are not. (waived: A time to live that ends after the year 2262 overflows (findings/long-ttl-expires-at-once.yaml).)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="tombstones/stay-is-not-retention" file="cases/tombstones/stay-is-not-retention.yaml" time="1.339">
      <skipped message="waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored. A read from below the start is not refused: it begins at the first message at or after its sequence.">active-untouched at step 1: a=1 (offset 1) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
reads-consistent at step 1: a read from offset 1 is not out of range, though the start is 2. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="tombstones/stay-past-32-bits" file="cases/tombstones/stay-past-32-bits.yaml" time="4.034">
      <skipped message="waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored. A read from below the start is not refused: it begins at the first message at or after its sequence.">active-untouched at step 1: a=1 (offset 1) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
reads-consistent at step 1: a read from offset 1 is not out of range, though the start is 2. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="tombstones/stay-then-go" file="cases/tombstones/stay-then-go.yaml" time="3.230">
      <skipped message="waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored. A read from below the start is not refused: it begins at the first message at or after its sequence.">active-untouched at step 1: a=1 (offset 1) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
reads-consistent at step 1: a read from offset 1 is not out of range, though the start is 2. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="tombstones/value-in-an-earlier-segment" file="cases/tombstones/value-in-an-earlier-segment.yaml" time="3.348">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its sequence.">reads-consistent at step 3: a read from offset 1 is not out of range, though the start is 2. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="tombstones/without-a-value" file="cases/tombstones/without-a-value.yaml" time="2.349">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its sequence.">reads-consistent at step 5: a read from offset 1 is not out of range, though the start is 2. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="tombstones/zero-stay" file="cases/tombstones/zero-stay.yaml" time="1.189">
      <skipped message="waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored. A read from below the start is not refused: it begins at the first message at or after its sequence.">active-untouched at step 1: a=1 (offset 1) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
reads-consistent at step 1: a read from offset 1 is not out of range, though the start is 2. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="tombstones/zero-stay-takes-two-passes" file="cases/tombstones/zero-stay-takes-two-passes.yaml" time="3.967">
      <skipped message="waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored. A read from below the start is not refused: it begins at the first message at or after its sequence.">active-untouched at step 1: a=1 (offset 1) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
reads-consistent at step 1: a read from offset 1 is not out of range, though the start is 2. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="transactions/abort-in-a-later-segment" file="cases/transactions/abort-in-a-later-segment.yaml" time="0.000">
      <skipped message="needs transactions">needs transactions</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="transactions/abort-still-active" file="cases/transactions/abort-still-active.yaml" time="0.000">
      <skipped message="needs transactions">needs transactions</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="transactions/aborted-and-too-young" file="cases/transactions/aborted-and-too-young.yaml" time="0.000">
      <skipped message="needs transactions">needs transactions</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="transactions/aborted-delete" file="cases/transactions/aborted-delete.yaml" time="0.000">
      <skipped message="needs transactions">needs transactions</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="transactions/aborted-displaces-nothing" file="cases/transactions/aborted-displaces-nothing.yaml" time="0.000">
      <skipped message="needs transactions">needs transactions</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="transactions/aborted-leaves-no-trace" file="cases/transactions/aborted-leaves-no-trace.yaml" time="0.000">
      <skipped message="needs transactions">needs transactions</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="transactions/aborted-value-after-a-delete" file="cases/transactions/aborted-value-after-a-delete.yaml" time="0.000">
      <skipped message="needs transactions">needs transactions</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="transactions/committed-supersedes" file="cases/transactions/committed-supersedes.yaml" time="0.000">
      <skipped message="needs transactions">needs transactions</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="transactions/delete-committed-late" file="cases/transactions/delete-committed-late.yaml" time="0.000">
      <skipped message="needs transactions">needs transactions</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="transactions/interleaved" file="cases/transactions/interleaved.yaml" time="0.000">
      <skipped message="needs transactions">needs transactions</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="transactions/last-write-inside-one" file="cases/transactions/last-write-inside-one.yaml" time="0.000">
      <skipped message="needs transactions">needs transactions</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="transactions/marker-keeps-a-segment-young" file="cases/transactions/marker-keeps-a-segment-young.yaml" time="0.000">
      <skipped message="needs transactions">needs transactions</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="transactions/marker-outlives-its-data" file="cases/transactions/marker-outlives-its-data.yaml" time="0.000">
      <skipped message="needs transactions">needs transactions</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="transactions/name-used-again" file="cases/transactions/name-used-again.yaml" time="0.000">
      <skipped message="needs transactions">needs transactions</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="transactions/offset-order-not-commit-order" file="cases/transactions/offset-order-not-commit-order.yaml" time="0.000">
      <skipped message="needs transactions">needs transactions</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="transactions/oldest-open-one-counts" file="cases/transactions/oldest-open-one-counts.yaml" time="0.000">
      <skipped message="needs transactions">needs transactions</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="transactions/open-delete" file="cases/transactions/open-delete.yaml" time="0.000">
      <skipped message="needs transactions">needs transactions</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="transactions/open-holds-the-cleaner-back" file="cases/transactions/open-holds-the-cleaner-back.yaml" time="0.000">
      <skipped message="needs transactions">needs transactions</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="transactions/open-in-the-active-segment" file="cases/transactions/open-in-the-active-segment.yaml" time="0.000">
      <skipped message="needs transactions">needs transactions</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="transactions/open-then-committed" file="cases/transactions/open-then-committed.yaml" time="0.000">
      <skipped message="needs transactions">needs transactions</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="transactions/read-from-inside-an-abort" file="cases/transactions/read-from-inside-an-abort.yaml" time="0.000">
      <skipped message="needs transactions">needs transactions</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="transactions/retention-takes-the-first-half" file="cases/transactions/retention-takes-the-first-half.yaml" time="0.000">
      <skipped message="needs transactions">needs transactions</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="transactions/trimmed-while-open" file="cases/transactions/trimmed-while-open.yaml" time="0.000">
      <skipped message="needs transactions">needs transactions</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="trimming/beyond-the-end" file="cases/trimming/beyond-the-end.yaml" time="0.210">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its sequence.">exact at step 2: the step should be refused as out-of-range, but the log accepted it.
reads-consistent at step 2: a read from offset 1 is not out of range, though the start is 4. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="trimming/everything" file="cases/trimming/everything.yaml" time="0.415">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its sequence.">reads-consistent at step 2: a read from offset 1 is not out of range, though the start is 3. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="trimming/exactly-to-the-offset" file="cases/trimming/exactly-to-the-offset.yaml" time="0.453">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its sequence.">reads-consistent at step 4: a read from offset 1 is not out of range, though the start is 3. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)
expect at step 7: the read gave no error, not out-of-range. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="trimming/frees-many-segments-at-once" file="cases/trimming/frees-many-segments-at-once.yaml" time="0.209">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its sequence.">reads-consistent at step 2: a read from offset 1 is not out of range, though the start is 4. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="trimming/frees-segments-under-compact" file="cases/trimming/frees-segments-under-compact.yaml" time="0.208">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its sequence.">reads-consistent at step 4: a read from offset 1 is not out of range, though the start is 3. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="trimming/frees-whole-segments" file="cases/trimming/frees-whole-segments.yaml" time="0.433">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its sequence.">reads-consistent at step 6: a read from offset 1 is not out of range, though the start is 4. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="trimming/inside-an-active-batch" file="cases/trimming/inside-an-active-batch.yaml" time="0.226">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its sequence.">reads-consistent at step 2: a read from offset 1 is not out of range, though the start is 2. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="trimming/into-a-gap" file="cases/trimming/into-a-gap.yaml" time="2.665">
      <skipped message="waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored. A read from below the start is not refused: it begins at the first message at or after its sequence.">active-untouched at step 1: b=1 (offset 2) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
active-untouched at step 1: b=2 (offset 3) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
reads-consistent at step 3: a read from offset 1 is not out of range, though the start is 4. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="trimming/never-goes-back" file="cases/trimming/never-goes-back.yaml" time="0.247">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its sequence.">reads-consistent at step 4: a read from offset 1 is not out of range, though the start is 3. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="trimming/then-compaction" file="cases/trimming/then-compaction.yaml" time="1.353">
      <skipped message="waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored. A read from below the start is not refused: it begins at the first message at or after its sequence.">active-untouched at step 1: c=1 (offset 3) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
reads-consistent at step 2: a read from offset 1 is not out of range, though the start is 4. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="trimming/then-retention" file="cases/trimming/then-retention.yaml" time="4.124">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its sequence.">reads-consistent at step 6: a read from offset 1 is not out of range, though the start is 4. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="trimming/under-an-empty-policy" file="cases/trimming/under-an-empty-policy.yaml" time="0.311">
      <skipped message="waived: A read from below the start is not refused: it begins at the first message at or after its sequence.">reads-consistent at step 4: a read from offset 1 is not out of range, though the start is 3. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="values/binary-through-a-rewrite" file="cases/values/binary-through-a-rewrite.yaml" time="0.093">
      <skipped message="waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored. A read from below the start is not refused: it begins at the first message at or after its sequence.">active-untouched at step 1: x=old (offset 1) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
reads-consistent at step 1: a read from offset 1 is not out of range, though the start is 2. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="values/empty-and-null-alternate" file="cases/values/empty-and-null-alternate.yaml" time="0.060">
      <skipped message="waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored. A read from below the start is not refused: it begins at the first message at or after its sequence.">active-untouched at step 1: a=&#34;&#34; (offset 1) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
active-untouched at step 1: b=∅ (offset 3) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
reads-consistent at step 1: a read from offset 1 is not out of range, though the start is 2. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="values/empty-is-not-a-tombstone" file="cases/values/empty-is-not-a-tombstone.yaml" time="2.450">
      <skipped message="waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored. A read from below the start is not refused: it begins at the first message at or after its sequence.">active-untouched at step 1: a=1 (offset 1) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
active-untouched at step 1: b=1 (offset 3) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
reads-consistent at step 1: a read from offset 1 is not out of range, though the start is 2. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="values/length-boundaries" file="cases/values/length-boundaries.yaml" time="0.134">
      <skipped message="waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored. A read from below the start is not refused: it begins at the first message at or after its sequence.">active-untouched at step 1: x=old (offset 1) is gone, though no roll was asked for, or due by segment.bytes or segment.ms, since its append. A reader that keeps up can miss it. (waived: MaxMsgsPerSubject is a limit that a stream keeps at every write, so a value goes as its successor is stored.)
reads-consistent at step 1: a read from offset 1 is not out of range, though the start is 2. (waived: A read from below the start is not refused: it begins at the first message at or after its sequence.)</skipped>
    </testcase>
    <testcase classname="nats 2.15.3" name="values/look-like-null" file="cases/values/look-like-null.yaml" time="2.323">
    </testcase>
  </testsuite>
  <testsuite name="reference Kafka 4.4.0 model" tests="376" failures="0" errors="0" time="0.944" skipped="0">
    <testcase classname="reference Kafka 4.4.0 model" name="active/beside-dirty-segments" file="cases/active/beside-dirty-segments.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="active/duplicates-stay" file="cases/active/duplicates-stay.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="active/long-active-segment" file="cases/active/long-active-segment.yaml" time="0.005">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="active/old-tombstone-stays" file="cases/active/old-tombstone-stays.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="active/overdue-stays" file="cases/active/overdue-stays.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="active/pass-stops-at-the-base" file="cases/active/pass-stops-at-the-base.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="active/rolled-by-size" file="cases/active/rolled-by-size.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="batches/duplicates-inside" file="cases/batches/duplicates-inside.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="batches/long-batch" file="cases/batches/long-batch.yaml" time="0.004">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="batches/loses-everything" file="cases/batches/loses-everything.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="batches/loses-first" file="cases/batches/loses-first.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="batches/loses-last" file="cases/batches/loses-last.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="batches/loses-middle" file="cases/batches/loses-middle.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="batches/shrinks-pass-by-pass" file="cases/batches/shrinks-pass-by-pass.yaml" time="0.004">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="batches/tombstone-expires-beside-values" file="cases/batches/tombstone-expires-beside-values.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="bounded-map/fills-inside-a-batch" file="cases/bounded-map/fills-inside-a-batch.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="bounded-map/later-segments-wait" file="cases/bounded-map/later-segments-wait.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="bounded-map/split-segment-counts-twice" file="cases/bounded-map/split-segment-counts-twice.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="bounded-map/stops-at-a-repeated-key" file="cases/bounded-map/stops-at-a-repeated-key.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="bounded-map/tombstone-beyond-the-map-stays" file="cases/bounded-map/tombstone-beyond-the-map-stays.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="bugs/automq-304-latest-values-lost" file="cases/bugs/automq-304-latest-values-lost.yaml" time="0.008">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="bugs/kafka-13727-abort-beyond-the-map" file="cases/bugs/kafka-13727-abort-beyond-the-map.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="bugs/kafka-14055-key-like-a-marker" file="cases/bugs/kafka-14055-key-like-a-marker.yaml" time="0.003">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="bugs/kafka-17076-end-offset-lost" file="cases/bugs/kafka-17076-end-offset-lost.yaml" time="0.004">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="bugs/kafka-3802-restart-resets-age" file="cases/bugs/kafka-3802-restart-resets-age.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="bugs/kafka-3894-more-keys-than-the-map" file="cases/bugs/kafka-3894-more-keys-than-the-map.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="bugs/kafka-4099-roll-on-every-append" file="cases/bugs/kafka-4099-roll-on-every-append.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="bugs/kafka-7385-only-empty-batches" file="cases/bugs/kafka-7385-only-empty-batches.yaml" time="0.003">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="bugs/kafka-8351-marker-dropped-before-its-data" file="cases/bugs/kafka-8351-marker-dropped-before-its-data.yaml" time="0.003">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="bugs/kafka-8522-tombstone-never-expires" file="cases/bugs/kafka-8522-tombstone-never-expires.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="bugs/kfake-backdated-batch-erases-fresh-data" file="cases/bugs/kfake-backdated-batch-erases-fresh-data.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="bugs/kfake-keyless-acknowledged" file="cases/bugs/kfake-keyless-acknowledged.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="bugs/kfake-minimum-lag-ignored" file="cases/bugs/kfake-minimum-lag-ignored.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="bugs/kfake-open-transaction-displaces" file="cases/bugs/kfake-open-transaction-displaces.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="bugs/kfake-retention-on-a-compacted-log" file="cases/bugs/kfake-retention-on-a-compacted-log.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="bugs/kfake-rewritten-batch-expires-early" file="cases/bugs/kfake-rewritten-batch-expires-early.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="bugs/kfake-value-and-tombstone-go-together" file="cases/bugs/kfake-value-and-tombstone-go-together.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="bugs/klevdb-empty-value-purged" file="cases/bugs/klevdb-empty-value-purged.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="bugs/klevdb-future-record-holds-tombstones" file="cases/bugs/klevdb-future-record-holds-tombstones.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="bugs/klevdb-keyless-displaces-the-empty-key" file="cases/bugs/klevdb-keyless-displaces-the-empty-key.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="bugs/liftbridge-active-segment-deleted" file="cases/bugs/liftbridge-active-segment-deleted.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="bugs/liftbridge-age-from-the-last-record" file="cases/bugs/liftbridge-age-from-the-last-record.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="bugs/liftbridge-keyless-displaces-the-empty-key" file="cases/bugs/liftbridge-keyless-displaces-the-empty-key.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="bugs/liftbridge-null-header-value" file="cases/bugs/liftbridge-null-header-value.yaml" time="0.000">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="bugs/nats-4445-tightened-limit" file="cases/bugs/nats-4445-tightened-limit.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="bugs/nats-8505-deleted-value-returns" file="cases/bugs/nats-8505-deleted-value-returns.yaml" time="0.003">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="bugs/pulsar-25817-tombstone-outside-a-batch" file="cases/bugs/pulsar-25817-tombstone-outside-a-batch.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="bugs/redpanda-11922-client-time-holds-retention" file="cases/bugs/redpanda-11922-client-time-holds-retention.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="bugs/redpanda-13609-trailing-marker" file="cases/bugs/redpanda-13609-trailing-marker.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="bugs/tansu-default-retention" file="cases/bugs/tansu-default-retention.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="classics/interview-exercise" file="cases/classics/interview-exercise.yaml" time="0.004">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="classics/interview-exercise-idle" file="cases/classics/interview-exercise-idle.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="classics/interview-exercise-settled" file="cases/classics/interview-exercise-settled.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="classics/interview-exercise-to-the-millisecond" file="cases/classics/interview-exercise-to-the-millisecond.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="classics/toy-six-record" file="cases/classics/toy-six-record.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="classics/toy-six-record-idle" file="cases/classics/toy-six-record-idle.yaml" time="0.027">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="compaction/across-segments" file="cases/compaction/across-segments.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="compaction/empty-log" file="cases/compaction/empty-log.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="compaction/equal-values" file="cases/compaction/equal-values.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="compaction/hot-key" file="cases/compaction/hot-key.yaml" time="0.011">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="compaction/incremental-passes" file="cases/compaction/incremental-passes.yaml" time="0.003">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="compaction/large-values" file="cases/compaction/large-values.yaml" time="0.005">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="compaction/last-write-wins" file="cases/compaction/last-write-wins.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="compaction/many-keys" file="cases/compaction/many-keys.yaml" time="0.043">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="compaction/nothing-to-remove" file="cases/compaction/nothing-to-remove.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="compaction/order-is-not-key-order" file="cases/compaction/order-is-not-key-order.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="compaction/successor-still-active" file="cases/compaction/successor-still-active.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="compaction/untouched-keys-outlive-passes" file="cases/compaction/untouched-keys-outlive-passes.yaml" time="0.003">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="compaction/update-reaches-cleaned-part" file="cases/compaction/update-reaches-cleaned-part.yaml" time="0.003">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="compaction/years-old-value" file="cases/compaction/years-old-value.yaml" time="0.003">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="headers/are-not-part-of-the-key" file="cases/headers/are-not-part-of-the-key.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="headers/many-survive-a-rewrite" file="cases/headers/many-survive-a-rewrite.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="headers/repeated-null-and-empty" file="cases/headers/repeated-null-and-empty.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="headers/through-a-rewrite" file="cases/headers/through-a-rewrite.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="keyless/accepted-under-delete" file="cases/keyless/accepted-under-delete.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="keyless/policy-switched" file="cases/keyless/policy-switched.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="keyless/refused" file="cases/keyless/refused.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="keyless/refused-in-a-transaction" file="cases/keyless/refused-in-a-transaction.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="keyless/refused-under-both-policies" file="cases/keyless/refused-under-both-policies.yaml" time="0.000">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="keyless/whole-batch-refused" file="cases/keyless/whole-batch-refused.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="keys/case-and-space" file="cases/keys/case-and-space.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="keys/differ-in-the-middle" file="cases/keys/differ-in-the-middle.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="keys/empty-key" file="cases/keys/empty-key.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="keys/hash-collisions" file="cases/keys/hash-collisions.yaml" time="0.004">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="keys/long" file="cases/keys/long.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="keys/longer-than-16-bits" file="cases/keys/longer-than-16-bits.yaml" time="0.003">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="keys/look-like-numbers" file="cases/keys/look-like-numbers.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="keys/not-text" file="cases/keys/not-text.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="keys/prefixes" file="cases/keys/prefixes.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="keys/unicode-look-alikes" file="cases/keys/unicode-look-alikes.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="keys/zero-bytes" file="cases/keys/zero-bytes.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="lag/backdated-within-a-long-lag" file="cases/lag/backdated-within-a-long-lag.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="lag/counts-from-the-timestamp" file="cases/lag/counts-from-the-timestamp.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="lag/does-not-hold-retention" file="cases/lag/does-not-hold-retention.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="lag/emptied-segment-ages-from-its-last-write" file="cases/lag/emptied-segment-ages-from-its-last-write.yaml" time="0.003">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="lag/future-timestamp" file="cases/lag/future-timestamp.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="lag/old-segment-then-young" file="cases/lag/old-segment-then-young.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="lag/one-millisecond" file="cases/lag/one-millisecond.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="lag/outlasts-a-tombstones-stay" file="cases/lag/outlasts-a-tombstones-stay.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="lag/overdue-but-young" file="cases/lag/overdue-but-young.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="lag/past-32-bits" file="cases/lag/past-32-bits.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="lag/protects-then-releases" file="cases/lag/protects-then-releases.yaml" time="0.003">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="lag/to-the-millisecond" file="cases/lag/to-the-millisecond.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="lag/young-record-in-an-old-segment" file="cases/lag/young-record-in-an-old-segment.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="lag/young-record-in-the-middle" file="cases/lag/young-record-in-the-middle.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="lag/young-segment-then-old" file="cases/lag/young-segment-then-old.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="lag/zero-protects-nothing" file="cases/lag/zero-protects-nothing.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="lifecycles/a-hundred-daily-passes" file="cases/lifecycles/a-hundred-daily-passes.yaml" time="0.066">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="lifecycles/compaction" file="cases/lifecycles/compaction.yaml" time="0.004">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="lifecycles/compaction-across-restarts" file="cases/lifecycles/compaction-across-restarts.yaml" time="0.008">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="lifecycles/compaction-after-retention" file="cases/lifecycles/compaction-after-retention.yaml" time="0.007">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="lifecycles/compaction-after-trimming" file="cases/lifecycles/compaction-after-trimming.yaml" time="0.006">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="lifecycles/compaction-in-transactions" file="cases/lifecycles/compaction-in-transactions.yaml" time="0.010">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="lifecycles/compaction-of-a-long-log" file="cases/lifecycles/compaction-of-a-long-log.yaml" time="0.038">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="lifecycles/compaction-of-odd-records" file="cases/lifecycles/compaction-of-odd-records.yaml" time="0.005">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="lifecycles/compaction-pass-after-pass" file="cases/lifecycles/compaction-pass-after-pass.yaml" time="0.017">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="lifecycles/compaction-under-log-append-time" file="cases/lifecycles/compaction-under-log-append-time.yaml" time="0.005">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="lifecycles/compaction-with-a-lag" file="cases/lifecycles/compaction-with-a-lag.yaml" time="0.006">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="lifecycles/compaction-with-odd-times" file="cases/lifecycles/compaction-with-odd-times.yaml" time="0.005">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="lifecycles/retention" file="cases/lifecycles/retention.yaml" time="0.005">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="lifecycles/retention-after-trimming" file="cases/lifecycles/retention-after-trimming.yaml" time="0.005">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="lifecycles/retention-of-transactions" file="cases/lifecycles/retention-of-transactions.yaml" time="0.009">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="lifecycles/retention-under-log-append-time" file="cases/lifecycles/retention-under-log-append-time.yaml" time="0.003">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="limits/batch-size-to-the-byte" file="cases/limits/batch-size-to-the-byte.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="limits/future-timestamp-to-the-millisecond" file="cases/limits/future-timestamp-to-the-millisecond.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="limits/larger-than-a-segment" file="cases/limits/larger-than-a-segment.yaml" time="0.000">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="limits/past-timestamp-to-the-millisecond" file="cases/limits/past-timestamp-to-the-millisecond.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="limits/refused-batch-displaces-nothing" file="cases/limits/refused-batch-displaces-nothing.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="merging/by-size-before-cleaning" file="cases/merging/by-size-before-cleaning.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="merging/exact-fit" file="cases/merging/exact-fit.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="merging/last-batch-leaves-a-header" file="cases/merging/last-batch-leaves-a-header.yaml" time="0.003">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="merging/limited-by-the-offset-index" file="cases/merging/limited-by-the-offset-index.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="merging/limited-by-the-time-index" file="cases/merging/limited-by-the-time-index.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="merging/one-byte-over" file="cases/merging/one-byte-over.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="merging/stamped-tombstone-grows" file="cases/merging/stamped-tombstone-grows.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="myths/any-old-segment-goes" file="cases/myths/any-old-segment-goes.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="myths/both-policies-bound-age" file="cases/myths/both-policies-bound-age.yaml" time="0.003">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="myths/compact-obeys-retention" file="cases/myths/compact-obeys-retention.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="myths/compacted-log-takes-keyless" file="cases/myths/compacted-log-takes-keyless.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="myths/compaction-renumbers" file="cases/myths/compaction-renumbers.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="myths/delete-retention-keeps-old-values" file="cases/myths/delete-retention-keeps-old-values.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="myths/dirty-ratio-counts-duplicates" file="cases/myths/dirty-ratio-counts-duplicates.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="myths/max-lag-protects" file="cases/myths/max-lag-protects.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="myths/nothing-outlives-retention" file="cases/myths/nothing-outlives-retention.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="myths/one-record-for-each-key" file="cases/myths/one-record-for-each-key.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="myths/reading-deletes" file="cases/myths/reading-deletes.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="myths/retention-spares-the-active-segment" file="cases/myths/retention-spares-the-active-segment.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="myths/segments-roll-by-the-clock" file="cases/myths/segments-roll-by-the-clock.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="myths/segments-roll-on-a-timer" file="cases/myths/segments-roll-on-a-timer.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="myths/size-limit-is-a-ceiling" file="cases/myths/size-limit-is-a-ceiling.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="myths/tombstone-ages-from-its-write" file="cases/myths/tombstone-ages-from-its-write.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="myths/tombstone-deletes-at-once" file="cases/myths/tombstone-deletes-at-once.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="policies/both-do-their-work" file="cases/policies/both-do-their-work.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="policies/both-in-the-other-order" file="cases/policies/both-in-the-other-order.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="policies/compact-ignores-size" file="cases/policies/compact-ignores-size.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="policies/delete-does-not-compact" file="cases/policies/delete-does-not-compact.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="policies/emptied-segment-ages-from-its-last-write" file="cases/policies/emptied-segment-ages-from-its-last-write.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="policies/merged-segment-is-as-young-as-its-newest" file="cases/policies/merged-segment-is-as-young-as-its-newest.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="policies/neither" file="cases/policies/neither.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="policies/old-successor-of-a-young-value" file="cases/policies/old-successor-of-a-young-value.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="policies/removed-record-no-longer-holds-a-segment" file="cases/policies/removed-record-no-longer-holds-a-segment.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="policies/retention-takes-a-tombstone" file="cases/policies/retention-takes-a-tombstone.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="policies/rewrite-does-not-renew-a-segment" file="cases/policies/rewrite-does-not-renew-a-segment.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="questions/why-both-value-and-tombstone" file="cases/questions/why-both-value-and-tombstone.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="questions/why-did-my-records-vanish" file="cases/questions/why-did-my-records-vanish.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="questions/why-did-my-topic-go-empty" file="cases/questions/why-did-my-topic-go-empty.yaml" time="0.000">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="questions/why-does-it-never-compact" file="cases/questions/why-does-it-never-compact.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="questions/why-is-day-old-data-still-here" file="cases/questions/why-is-day-old-data-still-here.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="questions/why-is-nothing-deleted" file="cases/questions/why-is-nothing-deleted.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="questions/why-is-the-tombstone-still-here" file="cases/questions/why-is-the-tombstone-still-here.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="readers/across-emptied-segments" file="cases/readers/across-emptied-segments.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="readers/at-the-end" file="cases/readers/at-the-end.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="readers/from-every-offset" file="cases/readers/from-every-offset.yaml" time="0.003">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="readers/gap-at-the-front" file="cases/readers/gap-at-the-front.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="readers/gap-at-the-tail" file="cases/readers/gap-at-the-tail.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="readers/index-after-a-rewrite" file="cases/readers/index-after-a-rewrite.yaml" time="0.017">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="readers/inside-a-batch" file="cases/readers/inside-a-batch.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="readers/many-segments" file="cases/readers/many-segments.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="readers/overtaken-by-retention" file="cases/readers/overtaken-by-retention.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="readers/slow-reader-sees-the-delete" file="cases/readers/slow-reader-sees-the-delete.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="readers/too-slow-for-the-delete" file="cases/readers/too-slow-for-the-delete.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="restarts/aborted-stays-aborted" file="cases/restarts/aborted-stays-aborted.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="restarts/active-segment-stays-active" file="cases/restarts/active-segment-stays-active.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="restarts/after-compaction" file="cases/restarts/after-compaction.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="restarts/after-retention" file="cases/restarts/after-retention.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="restarts/after-size-retention" file="cases/restarts/after-size-retention.yaml" time="0.004">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="restarts/after-trimming" file="cases/restarts/after-trimming.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="restarts/checkpoint-survives" file="cases/restarts/checkpoint-survives.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="restarts/cleaner-still-knows-old-keys" file="cases/restarts/cleaner-still-knows-old-keys.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="restarts/crash-after-one-check" file="cases/restarts/crash-after-one-check.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="restarts/crash-after-one-pass" file="cases/restarts/crash-after-one-pass.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="restarts/everything-comes-back" file="cases/restarts/everything-comes-back.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="restarts/headers-and-timestamps" file="cases/restarts/headers-and-timestamps.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="restarts/index-counts-afresh" file="cases/restarts/index-counts-afresh.yaml" time="0.003">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="restarts/lag-still-counts" file="cases/restarts/lag-still-counts.yaml" time="0.003">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="restarts/never-written" file="cases/restarts/never-written.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="restarts/newest-timestamp-is-recovered" file="cases/restarts/newest-timestamp-is-recovered.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="restarts/open-stays-open" file="cases/restarts/open-stays-open.yaml" time="0.003">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="restarts/settings-survive" file="cases/restarts/settings-survive.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="restarts/tombstone-keeps-its-stay" file="cases/restarts/tombstone-keeps-its-stay.yaml" time="0.003">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="restarts/when-all-has-expired" file="cases/restarts/when-all-has-expired.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="retention/active-segment-in-use" file="cases/retention/active-segment-in-use.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="retention/age-past-32-bits" file="cases/retention/age-past-32-bits.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="retention/backdated-records-go-at-once" file="cases/retention/backdated-records-go-at-once.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="retention/backdated-within-a-long-limit" file="cases/retention/backdated-within-a-long-limit.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="retention/closing-does-not-renew-a-segment" file="cases/retention/closing-does-not-renew-a-segment.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="retention/defaults" file="cases/retention/defaults.yaml" time="0.004">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="retention/everything-expires" file="cases/retention/everything-expires.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="retention/expired-between-young" file="cases/retention/expired-between-young.yaml" time="0.003">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="retention/future-timestamp" file="cases/retention/future-timestamp.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="retention/idle-active-segment" file="cases/retention/idle-active-segment.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="retention/is-not-the-cleaners-work" file="cases/retention/is-not-the-cleaners-work.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="retention/longest-limit" file="cases/retention/longest-limit.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="retention/many-segments-at-once" file="cases/retention/many-segments-at-once.yaml" time="0.003">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="retention/oldest-goes-first" file="cases/retention/oldest-goes-first.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="retention/past-31-bits" file="cases/retention/past-31-bits.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="retention/past-32-bits" file="cases/retention/past-32-bits.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="retention/to-the-millisecond" file="cases/retention/to-the-millisecond.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="retention/unlimited" file="cases/retention/unlimited.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="retention/unlimited-spares-ancient-records" file="cases/retention/unlimited-spares-ancient-records.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="retention/young-record-in-an-old-batch" file="cases/retention/young-record-in-an-old-batch.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="retention/young-record-in-an-old-segment" file="cases/retention/young-record-in-an-old-segment.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="retention/young-record-in-the-active-batch" file="cases/retention/young-record-in-the-active-batch.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="retention/zero" file="cases/retention/zero.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="retention/zero-takes-a-backdated-record" file="cases/retention/zero-takes-a-backdated-record.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="rolling/batch-is-never-split" file="cases/rolling/batch-is-never-split.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="rolling/by-each-batchs-newest-timestamp" file="cases/rolling/by-each-batchs-newest-timestamp.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="rolling/empty-segment-never-rolls" file="cases/rolling/empty-segment-never-rolls.yaml" time="0.004">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="rolling/full-offset-index" file="cases/rolling/full-offset-index.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="rolling/full-time-index" file="cases/rolling/full-time-index.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="rolling/index-interval-to-the-byte" file="cases/rolling/index-interval-to-the-byte.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="rolling/index-with-no-room" file="cases/rolling/index-with-no-room.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="rolling/internal-segment-bytes" file="cases/rolling/internal-segment-bytes.yaml" time="0.000">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="rolling/max-lag-under-compact" file="cases/rolling/max-lag-under-compact.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="rolling/max-lag-under-delete" file="cases/rolling/max-lag-under-delete.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="rolling/segment-ms-past-32-bits" file="cases/rolling/segment-ms-past-32-bits.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="rolling/size-to-the-byte" file="cases/rolling/size-to-the-byte.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="rolling/time-to-the-millisecond" file="cases/rolling/time-to-the-millisecond.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="rolling/timestamp-zero-is-a-timestamp" file="cases/rolling/timestamp-zero-is-a-timestamp.yaml" time="0.000">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="rolling/without-timestamps" file="cases/rolling/without-timestamps.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="scheduling/active-bytes-do-not-count" file="cases/scheduling/active-bytes-do-not-count.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="scheduling/checkpoint-below-the-start" file="cases/scheduling/checkpoint-below-the-start.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="scheduling/clean-segments-are-never-overdue" file="cases/scheduling/clean-segments-are-never-overdue.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="scheduling/every-clean-segment-counts" file="cases/scheduling/every-clean-segment-counts.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="scheduling/max-lag-to-the-millisecond" file="cases/scheduling/max-lag-to-the-millisecond.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="scheduling/no-timestamp-is-never-overdue" file="cases/scheduling/no-timestamp-is-never-overdue.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="scheduling/overdue-behind-a-young-segment" file="cases/scheduling/overdue-behind-a-young-segment.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="scheduling/ratio-exceeded-by-a-byte" file="cases/scheduling/ratio-exceeded-by-a-byte.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="scheduling/ratio-must-be-exceeded" file="cases/scheduling/ratio-must-be-exceeded.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="scheduling/ratio-of-one" file="cases/scheduling/ratio-of-one.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="settings/checkpoint-outlives-the-policy" file="cases/settings/checkpoint-outlives-the-policy.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="settings/compaction-turned-off" file="cases/settings/compaction-turned-off.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="settings/compaction-turned-on" file="cases/settings/compaction-turned-on.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="settings/deletion-turned-on" file="cases/settings/deletion-turned-on.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="settings/lag-lowered" file="cases/settings/lag-lowered.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="settings/lag-raised" file="cases/settings/lag-raised.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="settings/others-are-left-alone" file="cases/settings/others-are-left-alone.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="settings/ratio-lowered" file="cases/settings/ratio-lowered.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="settings/retention-lowered" file="cases/settings/retention-lowered.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="settings/retention-raised" file="cases/settings/retention-raised.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="settings/segment-limits-changed" file="cases/settings/segment-limits-changed.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="settings/size-limit-raised" file="cases/settings/size-limit-raised.yaml" time="0.003">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="settings/size-limits-below-old-records" file="cases/settings/size-limits-below-old-records.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="settings/stay-lowered" file="cases/settings/stay-lowered.yaml" time="0.003">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="settings/stay-raised" file="cases/settings/stay-raised.yaml" time="0.003">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="size/active-segment-counts" file="cases/size/active-segment-counts.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="size/append-after-everything-went" file="cases/size/append-after-everything-went.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="size/compacted-bytes-no-longer-count" file="cases/size/compacted-bytes-no-longer-count.yaml" time="0.003">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="size/compacted-log-keeps-its-limit" file="cases/size/compacted-log-keeps-its-limit.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="size/exactly-at-the-limit" file="cases/size/exactly-at-the-limit.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="size/keys-count" file="cases/size/keys-count.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="size/large-segment-in-front" file="cases/size/large-segment-in-front.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="size/large-segment-in-the-middle" file="cases/size/large-segment-in-the-middle.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="size/long-log-keeps-its-limit" file="cases/size/long-log-keeps-its-limit.yaml" time="0.006">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="size/oldest-segments-go" file="cases/size/oldest-segments-go.yaml" time="0.003">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="size/past-32-bits" file="cases/size/past-32-bits.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="size/roomy-limit-does-not-stop-expiry" file="cases/size/roomy-limit-does-not-stop-expiry.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="size/size-before-age" file="cases/size/size-before-age.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="size/steady-writes" file="cases/size/steady-writes.yaml" time="0.007">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="size/trimmed-segments-no-longer-count" file="cases/size/trimmed-segments-no-longer-count.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="size/under-both-policies" file="cases/size/under-both-policies.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="size/under-the-limit" file="cases/size/under-the-limit.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="size/unlimited" file="cases/size/unlimited.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="size/what-is-left-equals-the-limit" file="cases/size/what-is-left-equals-the-limit.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="size/what-is-left-is-a-byte-short" file="cases/size/what-is-left-is-a-byte-short.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="size/with-no-age-limit" file="cases/size/with-no-age-limit.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="size/zero" file="cases/size/zero.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="stories/both-policies" file="cases/stories/both-policies.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="stories/erasure-that-did-not-happen" file="cases/stories/erasure-that-did-not-happen.yaml" time="0.006">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="stories/erasure-with-a-deadline" file="cases/stories/erasure-with-a-deadline.yaml" time="0.004">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="stories/erasure-with-a-deadline-idle" file="cases/stories/erasure-with-a-deadline-idle.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="stories/keeping-up" file="cases/stories/keeping-up.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="stories/nine-day-outage" file="cases/stories/nine-day-outage.yaml" time="0.005">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="stories/profile-demo" file="cases/stories/profile-demo.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="stories/rebuilding-a-table" file="cases/stories/rebuilding-a-table.yaml" time="0.014">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="stories/trimming-a-compacted-log" file="cases/stories/trimming-a-compacted-log.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="stories/trimming-by-hand" file="cases/stories/trimming-by-hand.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="stories/two-limits-age-first" file="cases/stories/two-limits-age-first.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="stories/two-limits-size-first" file="cases/stories/two-limits-size-first.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="stories/watching-segments-go" file="cases/stories/watching-segments-go.yaml" time="0.004">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="timestamps/backdated-delete-wins" file="cases/timestamps/backdated-delete-wins.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="timestamps/batch-loses-its-base" file="cases/timestamps/batch-loses-its-base.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="timestamps/beside-a-tombstones-deadline" file="cases/timestamps/beside-a-tombstones-deadline.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="timestamps/log-append-time" file="cases/timestamps/log-append-time.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="timestamps/log-append-time-and-lag" file="cases/timestamps/log-append-time-and-lag.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="timestamps/log-append-time-and-retention" file="cases/timestamps/log-append-time-and-retention.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="timestamps/none-ages-from-the-last-write" file="cases/timestamps/none-ages-from-the-last-write.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="timestamps/offset-decides-not-timestamp" file="cases/timestamps/offset-decides-not-timestamp.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="timestamps/order-is-not-time-order" file="cases/timestamps/order-is-not-time-order.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="timestamps/rewrite-keeps-them" file="cases/timestamps/rewrite-keeps-them.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="timestamps/superseded-without-one" file="cases/timestamps/superseded-without-one.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="timestamps/type-switched" file="cases/timestamps/type-switched.yaml" time="0.003">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="timestamps/zero-and-none" file="cases/timestamps/zero-and-none.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="timestamps/zero-is-ancient" file="cases/timestamps/zero-is-ancient.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="tombstones/backdated" file="cases/tombstones/backdated.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="tombstones/closed-long-before-the-pass" file="cases/tombstones/closed-long-before-the-pass.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="tombstones/deadline-to-the-millisecond" file="cases/tombstones/deadline-to-the-millisecond.yaml" time="0.003">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="tombstones/default-stay" file="cases/tombstones/default-stay.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="tombstones/every-key-deleted" file="cases/tombstones/every-key-deleted.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="tombstones/first-pass-comes-late" file="cases/tombstones/first-pass-comes-late.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="tombstones/key-written-again" file="cases/tombstones/key-written-again.yaml" time="0.003">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="tombstones/mean-nothing-under-delete" file="cases/tombstones/mean-nothing-under-delete.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="tombstones/of-the-empty-key" file="cases/tombstones/of-the-empty-key.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="tombstones/passes-do-not-extend-the-stay" file="cases/tombstones/passes-do-not-extend-the-stay.yaml" time="0.003">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="tombstones/passes-do-not-shorten-the-stay" file="cases/tombstones/passes-do-not-shorten-the-stay.yaml" time="0.003">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="tombstones/second-delete-starts-afresh" file="cases/tombstones/second-delete-starts-afresh.yaml" time="0.003">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="tombstones/separate-deadlines" file="cases/tombstones/separate-deadlines.yaml" time="0.003">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="tombstones/stamped-in-the-future" file="cases/tombstones/stamped-in-the-future.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="tombstones/stay-for-ever" file="cases/tombstones/stay-for-ever.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="tombstones/stay-is-not-retention" file="cases/tombstones/stay-is-not-retention.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="tombstones/stay-past-32-bits" file="cases/tombstones/stay-past-32-bits.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="tombstones/stay-then-go" file="cases/tombstones/stay-then-go.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="tombstones/value-in-an-earlier-segment" file="cases/tombstones/value-in-an-earlier-segment.yaml" time="0.003">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="tombstones/without-a-value" file="cases/tombstones/without-a-value.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="tombstones/zero-stay" file="cases/tombstones/zero-stay.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="tombstones/zero-stay-takes-two-passes" file="cases/tombstones/zero-stay-takes-two-passes.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="transactions/abort-in-a-later-segment" file="cases/transactions/abort-in-a-later-segment.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="transactions/abort-still-active" file="cases/transactions/abort-still-active.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="transactions/aborted-and-too-young" file="cases/transactions/aborted-and-too-young.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="transactions/aborted-delete" file="cases/transactions/aborted-delete.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="transactions/aborted-displaces-nothing" file="cases/transactions/aborted-displaces-nothing.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="transactions/aborted-leaves-no-trace" file="cases/transactions/aborted-leaves-no-trace.yaml" time="0.004">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="transactions/aborted-value-after-a-delete" file="cases/transactions/aborted-value-after-a-delete.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="transactions/committed-supersedes" file="cases/transactions/committed-supersedes.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="transactions/delete-committed-late" file="cases/transactions/delete-committed-late.yaml" time="0.003">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="transactions/interleaved" file="cases/transactions/interleaved.yaml" time="0.003">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="transactions/last-write-inside-one" file="cases/transactions/last-write-inside-one.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="transactions/marker-keeps-a-segment-young" file="cases/transactions/marker-keeps-a-segment-young.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="transactions/marker-outlives-its-data" file="cases/transactions/marker-outlives-its-data.yaml" time="0.003">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="transactions/name-used-again" file="cases/transactions/name-used-again.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="transactions/offset-order-not-commit-order" file="cases/transactions/offset-order-not-commit-order.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="transactions/oldest-open-one-counts" file="cases/transactions/oldest-open-one-counts.yaml" time="0.004">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="transactions/open-delete" file="cases/transactions/open-delete.yaml" time="0.005">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="transactions/open-holds-the-cleaner-back" file="cases/transactions/open-holds-the-cleaner-back.yaml" time="0.004">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="transactions/open-in-the-active-segment" file="cases/transactions/open-in-the-active-segment.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="transactions/open-then-committed" file="cases/transactions/open-then-committed.yaml" time="0.003">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="transactions/read-from-inside-an-abort" file="cases/transactions/read-from-inside-an-abort.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="transactions/retention-takes-the-first-half" file="cases/transactions/retention-takes-the-first-half.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="transactions/trimmed-while-open" file="cases/transactions/trimmed-while-open.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="trimming/beyond-the-end" file="cases/trimming/beyond-the-end.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="trimming/everything" file="cases/trimming/everything.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="trimming/exactly-to-the-offset" file="cases/trimming/exactly-to-the-offset.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="trimming/frees-many-segments-at-once" file="cases/trimming/frees-many-segments-at-once.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="trimming/frees-segments-under-compact" file="cases/trimming/frees-segments-under-compact.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="trimming/frees-whole-segments" file="cases/trimming/frees-whole-segments.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="trimming/inside-an-active-batch" file="cases/trimming/inside-an-active-batch.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="trimming/into-a-gap" file="cases/trimming/into-a-gap.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="trimming/never-goes-back" file="cases/trimming/never-goes-back.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="trimming/then-compaction" file="cases/trimming/then-compaction.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="trimming/then-retention" file="cases/trimming/then-retention.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="trimming/under-an-empty-policy" file="cases/trimming/under-an-empty-policy.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="values/binary-through-a-rewrite" file="cases/values/binary-through-a-rewrite.yaml" time="0.003">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="values/empty-and-null-alternate" file="cases/values/empty-and-null-alternate.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="values/empty-is-not-a-tombstone" file="cases/values/empty-is-not-a-tombstone.yaml" time="0.002">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="values/length-boundaries" file="cases/values/length-boundaries.yaml" time="0.001">
    </testcase>
    <testcase classname="reference Kafka 4.4.0 model" name="values/look-like-null" file="cases/values/look-like-null.yaml" time="0.002">
    </testcase>
  </testsuite>
</testsuites>
