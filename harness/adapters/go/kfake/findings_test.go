// Each test shows a finding of reports/kfake with franz-go's own client, and fails once it is
// mended.
package main_test

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/twmb/franz-go/pkg/kerr"
	"github.com/twmb/franz-go/pkg/kfake"
	"github.com/twmb/franz-go/pkg/kgo"
	"github.com/twmb/franz-go/pkg/kmsg"

	"retcon/adapters/must"
)

const (
	name = "topic"
	day  = 24 * time.Hour
)

// topic is one partition on a cluster of its own, whose cleaner runs only when it is called.
type topic struct {
	*testing.T
	*kfake.Cluster
}

func create(t *testing.T, settings ...string) topic {
	cluster := must.Get(kfake.NewCluster(kfake.NumBrokers(1)))
	t.Cleanup(cluster.Close)
	config := map[string]string{}
	for _, setting := range settings {
		name, value, _ := strings.Cut(setting, "=")
		config[name] = value
	}
	must.Do(cluster.CreateTopic(name, 1, config))
	return topic{t, cluster}
}

func (t topic) client(options ...kgo.Opt) *kgo.Client {
	options = append(options,
		kgo.SeedBrokers(t.ListenAddrs()...), kgo.DefaultProduceTopic(name),
		kgo.ManualFlushing(), kgo.DisableClientMetrics())
	client := must.Get(kgo.NewClient(options...))
	t.Cleanup(client.Close)
	return client
}

func record(key string, age time.Duration) *kgo.Record {
	return &kgo.Record{Key: []byte(key), Value: []byte("v"), Timestamp: time.Now().Add(-age)}
}

func (t topic) send(client *kgo.Client, batch ...*kgo.Record) {
	var acknowledged kgo.FirstErrPromise
	for _, record := range batch {
		client.Produce(t.Context(), record, acknowledged.Promise())
	}
	must.Do(client.Flush(t.Context()))
	must.Do(acknowledged.Err())
}

func (t topic) batch(records ...*kgo.Record) { t.send(t.client(), records...) }

func (t topic) begin(batch ...*kgo.Record) *kgo.Client {
	client := t.client(kgo.TransactionalID("t"))
	must.Do(client.BeginTransaction())
	t.send(client, batch...)
	return client
}

func (t topic) deleteRecords(before int64) error {
	request := kmsg.NewPtrDeleteRecordsRequest()
	request.Topics = []kmsg.DeleteRecordsRequestTopic{
		{Topic: name, Partitions: []kmsg.DeleteRecordsRequestTopicPartition{{Offset: before}}},
	}
	response := must.Get(request.RequestWith(t.Context(), t.client()))
	return kerr.ErrorForCode(response.Topics[0].Partitions[0].ErrorCode)
}

// read appends a record that tells it where to stop, and returns the committed ones before that.
func (t topic) read() (records []*kgo.Record) {
	last := record("last", 0)
	t.batch(last)
	consumer := t.client(kgo.ConsumeTopics(name), kgo.FetchIsolationLevel(kgo.ReadCommitted()))
	for len(records) == 0 || records[len(records)-1].Offset < last.Offset {
		fetches := consumer.PollFetches(t.Context())
		must.Do(fetches.Err())
		records = append(records, fetches.Records()...)
	}
	return records[:len(records)-1]
}

func (t topic) expectOffsets(want ...int64) {
	t.Helper()
	var got []int64
	for _, record := range t.read() {
		got = append(got, record.Offset)
	}
	if !slices.Equal(got, want) {
		t.Fatalf("the topic holds offsets %v, not %v", got, want)
	}
}

func TestRetentionIgnoresThePolicy(t *testing.T) {
	topic := create(t, "cleanup.policy=compact")
	topic.batch(record("k", 8*day))
	topic.Compact()
	topic.expectOffsets()
}

func TestBackdatedBatchErasesFreshData(t *testing.T) {
	topic := create(t, "retention.ms=3600000")
	topic.batch(record("a", 0))
	topic.batch(record("b", 2*time.Hour))
	topic.batch(record("c", 0))
	topic.ApplyRetention()
	topic.expectOffsets(2)
}

func TestOpenTransactionDisplacesAValue(t *testing.T) {
	topic := create(t, "cleanup.policy=compact")
	topic.batch(record("k", 0))
	transaction := topic.begin(record("k", 0))
	topic.batch(record("z", 0))
	topic.Compact()
	must.Do(transaction.EndTransaction(t.Context(), kgo.TryAbort))
	topic.expectOffsets(2)
}

func TestValueAndTombstoneGoTogether(t *testing.T) {
	topic := create(t, "cleanup.policy=compact")
	topic.batch(record("k", 0))
	topic.batch(&kgo.Record{Key: []byte("k"), Timestamp: time.Now().Add(-2 * day)})
	topic.batch(record("z", 0))
	topic.Compact()
	topic.expectOffsets(2)
}

func TestKeylessRecordIsAcknowledged(t *testing.T) {
	topic := create(t, "cleanup.policy=compact")
	topic.batch(&kgo.Record{Value: []byte("v")})
	topic.batch(record("z", 0))
	topic.Compact()
	topic.expectOffsets(1)
}

func TestMinimumLagIsIgnored(t *testing.T) {
	topic := create(t, "cleanup.policy=compact", "min.compaction.lag.ms=3600000")
	topic.batch(record("k", 0), record("k", 0))
	topic.batch(record("z", 0))
	topic.Compact()
	topic.expectOffsets(1, 2)
}

func TestTimestampLimitsAreIgnored(t *testing.T) {
	topic := create(t, "message.timestamp.before.max.ms=1000", "message.timestamp.after.max.ms=1000")
	topic.batch(record("past", day), record("future", -day))
	topic.expectOffsets(0, 1)
}

func TestCompactionBringsDeletedRecordsBack(t *testing.T) {
	topic := create(t, "cleanup.policy=compact,delete")
	topic.batch(record("a", 0), record("b", 0))
	must.Do(topic.deleteRecords(1))
	topic.expectOffsets(1)
	topic.Compact()
	topic.expectOffsets(0, 1, 2)
}

func TestRewrittenBatchExpiresEarly(t *testing.T) {
	for span, left := range map[time.Duration][]int64{20 * day: {1, 2}, 30 * day: {2}} {
		topic := create(t, "cleanup.policy=compact,delete")
		topic.batch(record("a", span), record("a", 0))
		topic.batch(record("z", 0))
		topic.Compact()
		topic.expectOffsets(left...)
	}
}

func TestLogAppendTimeIsIgnored(t *testing.T) {
	topic := create(t, "message.timestamp.type=LogAppendTime")
	topic.batch(record("a", day))
	if age := time.Since(topic.read()[0].Timestamp); age < day {
		t.Fatalf("the record was stamped anew, %v ago", age)
	}
}

func TestDeletingBelowTheStartIsRefused(t *testing.T) {
	topic := create(t)
	topic.batch(record("a", 0))
	must.Do(topic.deleteRecords(1))
	if err := topic.deleteRecords(0); !errors.Is(err, kerr.OffsetOutOfRange) {
		t.Fatalf("the answer is %v", err)
	}
}

func TestCompactedTopicCanBeTrimmed(t *testing.T) {
	topic := create(t, "cleanup.policy=compact")
	topic.batch(record("a", 0))
	must.Do(topic.deleteRecords(1))
	topic.expectOffsets()
}

func TestAbortMarkerGoesAndHidesACommit(t *testing.T) {
	topic := create(t, "cleanup.policy=compact")
	topic.batch(record("a", 0))
	producer := topic.begin(record("b", 0))
	must.Do(producer.EndTransaction(t.Context(), kgo.TryAbort))
	topic.batch(record("c", 0))
	topic.Compact()
	must.Do(producer.BeginTransaction())
	topic.send(producer, record("d", 0))
	must.Do(producer.EndTransaction(t.Context(), kgo.TryCommit))
	topic.expectOffsets(0, 3) // The committed d is at offset 4.
}

func TestBatchWithoutATimestampExpiresAtOnce(t *testing.T) {
	topic := create(t)
	topic.batch(&kgo.Record{Key: []byte("a"), Value: []byte("v"), Timestamp: time.UnixMilli(-1)})
	topic.batch(record("z", 0))
	topic.ApplyRetention()
	topic.expectOffsets(1)
}
